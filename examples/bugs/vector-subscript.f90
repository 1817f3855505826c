! The temporary that holds the subscripts is never freed.
subroutine clear(a, i, j)
  integer :: a(10), i, j
  a([i, j]) = 0
end

program main
  integer :: a(10)
  call clear(a, 2, 5)
end
