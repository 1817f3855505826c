! flang -fc1 -emit-fir -O2 variables.f90 -o - | fir-opt --inline-all --inline --fir-add-alias-tags
module m
  type t
    real :: x
    real, allocatable :: a(:)
  end type
  real :: plain
  real, target :: aimed
  real, allocatable :: heap(:)
  real, pointer :: view
contains
  subroutine leaf(a, s)
    real :: a, local
    type(t) :: s
    local = plain + s%x + s%a(1)
    a = local
  end subroutine
  subroutine top(x, s, tg, n)
    real :: x(2)
    type(t) :: s
    real, target :: tg, mine
    call leaf(x(1), s)
    do i = 1, n
      call leaf(x(2), s)
    end do
    block
      real, save :: kept
      kept = aimed + heap(1) + view + tg + mine
    end block
  end subroutine
end module
subroutine first
  real, target :: t
  real, pointer :: p
  real :: l1(3), l2
  common /mixed/ t, u, p
  common /wide/ a, b, c
  equivalence (l1(2), l2)
  t = u + p + a + c + l2
end
subroutine second(h)
  common /mixed/ t, u, q(2)
  common /wide/ d(2), e, f
  real, allocatable :: al(:)
  q(1) = d(1) + f
  call inner
contains
  subroutine inner
    h = al(1)
  end subroutine
end
