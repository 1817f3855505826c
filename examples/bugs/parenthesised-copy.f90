! The copy that the parentheses make is never freed.
module shapes
  type shape
    integer :: sides = 3
  end type
contains
  subroutine copy(to, from)
    class(shape), allocatable :: to
    class(shape) :: from
    to = (from)
  end
end

program main
  use shapes
  class(shape), allocatable :: to
  call copy(to, shape())
  deallocate(to)
end
