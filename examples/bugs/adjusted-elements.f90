! The result of ADJUSTR for each element is never freed.
subroutine mark(names)
  character(*) :: names(3)
  names = adjustr(names) // 'x'
end

program main
  character(4) :: names(3) = ['a', 'b', 'c']
  call mark(names)
end
