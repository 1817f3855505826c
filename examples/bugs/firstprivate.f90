! Each thread's copy of `x%items` is never freed.
subroutine work()
  type bag
    integer, allocatable :: items(:)
  end type
  type(bag) :: x
  allocate(x%items(100), source=1)
  !$omp parallel firstprivate(x) num_threads(2)
  x%items(1) = 2
  !$omp end parallel
end

program main
  call work()
end
