! The parentheses copy the allocatable component, and that copy is never freed.
module bags
  type bag
    real, allocatable :: items(:)
  end type
contains
  subroutine copy()
    type(bag) :: to, from
    from%items = [1.]
    to = (from)
  end
end

program main
  use bags
  call copy()
end
