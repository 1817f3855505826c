! Ordinary numeric code. The harness repeats the modules with another prefix than `lab_`.

module lab_dense
  implicit none
  private
  public :: dp, lu_factors, factorise, solve, identity, orthonormalise, fit_polynomial, largest_eigenvalue

  integer, parameter :: dp = kind(1.0d0)

  type :: lu_factors
    real(dp), allocatable :: lu(:, :)
    integer, allocatable :: order(:)
    logical :: is_singular = .false.
  end type

contains

  pure function identity(n) result(a)
    integer, intent(in) :: n
    real(dp), allocatable :: a(:, :)
    integer :: i
    allocate (a(n, n), source=0.0_dp)
    do i = 1, n
      a(i, i) = 1
    end do
  end function

  subroutine factorise(a, factors)
    real(dp), intent(in) :: a(:, :)
    type(lu_factors), intent(out) :: factors
    real(dp), allocatable :: row(:)
    integer :: i, k, n, pivot
    n = size(a, 1)
    factors%lu = a
    factors%order = [(i, i=1, n)]
    associate (lu => factors%lu)
      do k = 1, n
        pivot = k - 1 + maxloc(abs(lu(k:, k)), dim=1)
        if (abs(lu(pivot, k)) < tiny(1.0_dp)) then
          factors%is_singular = .true.
          return
        end if
        if (pivot /= k) then
          row = lu(k, :)
          lu(k, :) = lu(pivot, :)
          lu(pivot, :) = row
          i = factors%order(k)
          factors%order(k) = factors%order(pivot)
          factors%order(pivot) = i
        end if
        lu(k + 1:, k) = lu(k + 1:, k)/lu(k, k)
        do i = k + 1, n
          lu(k + 1:, i) = lu(k + 1:, i) - lu(k + 1:, k)*lu(k, i)
        end do
      end do
    end associate
  end subroutine

  function solve(factors, b) result(x)
    type(lu_factors), intent(in) :: factors
    real(dp), intent(in) :: b(:)
    real(dp) :: x(size(b))
    integer :: i
    x = b(factors%order)
    do i = 2, size(x)
      x(i) = x(i) - dot_product(factors%lu(i, :i - 1), x(:i - 1))
    end do
    do i = size(x), 1, -1
      x(i) = (x(i) - dot_product(factors%lu(i, i + 1:), x(i + 1:)))/factors%lu(i, i)
    end do
  end function

  subroutine orthonormalise(q, r)
    real(dp), intent(inout) :: q(:, :)
    real(dp), allocatable, intent(out) :: r(:, :)
    integer :: i, j
    allocate (r(size(q, 2), size(q, 2)))
    r = 0
    do j = 1, size(q, 2)
      do i = 1, j - 1
        r(i, j) = sum(q(:, i)*q(:, j))
        q(:, j) = q(:, j) - r(i, j)*q(:, i)
      end do
      r(j, j) = norm2(q(:, j))
      q(:, j) = q(:, j)/r(j, j)
    end do
  end subroutine

  function fit_polynomial(x, y, degree) result(coefficients)
    real(dp), intent(in) :: x(:), y(:)
    integer, intent(in) :: degree
    real(dp), allocatable :: coefficients(:), basis(:, :), r(:, :)
    type(lu_factors) :: factors
    integer :: k
    allocate (basis(size(x), degree + 1))
    do concurrent(k=0:degree)
      basis(:, k + 1) = x**k
    end do
    call orthonormalise(basis, r)
    call factorise(r, factors)
    coefficients = solve(factors, matmul(transpose(basis), y))
  end function

  real(dp) function largest_eigenvalue(a, tolerance) result(value)
    real(dp), intent(in) :: a(:, :)
    real(dp), intent(in), optional :: tolerance
    real(dp), allocatable :: v(:), w(:)
    real(dp) :: enough, previous
    integer :: round
    enough = 1.0e-10_dp
    if (present(tolerance)) enough = tolerance
    allocate (v(size(a, 1)), source=1.0_dp)
    value = 0
    do round = 1, 500
      w = matmul(a, v)
      previous = value
      value = dot_product(v, w)/dot_product(v, v)
      v = w/norm2(w)
      if (abs(value - previous) < enough) exit
    end do
  end function
end module

module lab_sparse
  use lab_dense, only: dp
  implicit none
  private
  public :: sparse_matrix, laplacian, conjugate_gradients

  type :: sparse_matrix
    integer :: rows = 0, entries = 0
    integer, allocatable :: first(:), column(:)
    real(dp), allocatable :: value(:)
  contains
    procedure :: append, times, diagonal
  end type

contains

  subroutine append(self, column, value)
    class(sparse_matrix), intent(inout) :: self
    integer, intent(in) :: column
    real(dp), intent(in) :: value
    integer, allocatable :: columns(:)
    real(dp), allocatable :: values(:)
    if (.not. allocated(self%column)) allocate (self%column(8), self%value(8))
    if (self%entries == size(self%column)) then
      allocate (columns(2*self%entries), values(2*self%entries))
      columns(:self%entries) = self%column
      values(:self%entries) = self%value
      call move_alloc(columns, self%column)
      call move_alloc(values, self%value)
    end if
    self%entries = self%entries + 1
    self%column(self%entries) = column
    self%value(self%entries) = value
  end subroutine

  pure function times(self, x) result(y)
    class(sparse_matrix), intent(in) :: self
    real(dp), intent(in) :: x(:)
    real(dp) :: y(self%rows)
    integer :: i, low, high
    do i = 1, self%rows
      low = self%first(i)
      high = self%first(i + 1) - 1
      y(i) = sum(self%value(low:high)*x(self%column(low:high)))
    end do
  end function

  function diagonal(self) result(d)
    class(sparse_matrix), intent(in) :: self
    real(dp), allocatable :: d(:)
    integer :: i, low, high
    allocate (d(self%rows))
    do i = 1, self%rows
      low = self%first(i)
      high = self%first(i + 1) - 1
      d(i) = sum(self%value(low:high), mask=self%column(low:high) == i)
    end do
  end function

  function laplacian(side) result(a)
    integer, intent(in) :: side
    type(sparse_matrix) :: a
    integer :: i, j, row
    a%rows = side*side
    allocate (a%first(a%rows + 1))
    do j = 1, side
      do i = 1, side
        row = i + (j - 1)*side
        a%first(row) = a%entries + 1
        if (j > 1) call a%append(row - side, -1.0_dp)
        if (i > 1) call a%append(row - 1, -1.0_dp)
        call a%append(row, 4.0_dp)
        if (i < side) call a%append(row + 1, -1.0_dp)
        if (j < side) call a%append(row + side, -1.0_dp)
      end do
    end do
    a%first(a%rows + 1) = a%entries + 1
  end function

  subroutine conjugate_gradients(a, b, x, residuals)
    type(sparse_matrix), intent(in) :: a
    real(dp), intent(in) :: b(:)
    real(dp), intent(inout) :: x(:)
    real(dp), allocatable, intent(out) :: residuals(:)
    real(dp), allocatable, dimension(:) :: r, z, p, q, scaling
    real(dp) :: rho, previous, alpha
    scaling = 1/a%diagonal()
    r = b - a%times(x)
    z = scaling*r
    p = z
    rho = dot_product(r, z)
    residuals = [norm2(r)]
    do while (norm2(r) > 1.0e-12_dp*norm2(b) .and. size(residuals) <= a%rows)
      q = a%times(p)
      alpha = rho/dot_product(p, q)
      x = x + alpha*p
      r = r - alpha*q
      z = scaling*r
      previous = rho
      rho = dot_product(r, z)
      p = z + rho/previous*p
      residuals = [residuals, norm2(r)]
    end do
  end subroutine
end module

module lab_evolution
  use lab_dense, only: dp
  implicit none
  private
  public :: plate, new_plate, diffuse, coarsened, oscillator, runge_kutta, moments, sort

  type :: plate
    real(dp) :: spacing = 1
    real(dp), allocatable :: heat(:, :), conductivity(:, :)
  end type

  abstract interface
    pure subroutine slope(t, y, dy)
      import :: dp
      real(dp), intent(in) :: t, y(:)
      real(dp), intent(out) :: dy(:)
    end subroutine
  end interface

contains

  subroutine new_plate(self, side, status)
    type(plate), intent(out) :: self
    integer, intent(in) :: side
    integer, intent(out) :: status
    integer :: i, j
    allocate (self%heat(side, side), self%conductivity(side, side), stat=status)
    if (status /= 0) return
    self%spacing = 1.0_dp/side
    forall (i=1:side, j=1:side) self%heat(i, j) = exp(-((i - side/2)**2 + (j - side/2)**2)*self%spacing)
    where (self%heat > 0.5_dp)
      self%conductivity = 0.2_dp
    elsewhere
      self%conductivity = 0.1_dp
    end where
  end subroutine

  subroutine diffuse(self, steps)
    type(plate), intent(inout) :: self
    integer, intent(in) :: steps
    real(dp), allocatable :: curvature(:, :)
    integer :: step
    allocate (curvature, mold=self%heat)
    do step = 1, steps
      curvature = cshift(self%heat, 1, 1) + cshift(self%heat, -1, 1) &
                  + cshift(self%heat, 1, 2) + cshift(self%heat, -1, 2) - 4*self%heat
      self%heat = self%heat + self%conductivity*curvature
    end do
    deallocate (curvature)
  end subroutine

  pure function coarsened(fine) result(coarse)
    real(dp), intent(in) :: fine(:, :)
    real(dp) :: coarse(size(fine, 1)/2, size(fine, 2)/2)
    coarse = (fine(1::2, 1::2) + fine(2::2, 1::2) + fine(1::2, 2::2) + fine(2::2, 2::2))/4
  end function

  pure subroutine oscillator(t, y, dy)
    real(dp), intent(in) :: t, y(:)
    real(dp), intent(out) :: dy(:)
    dy = [y(2), 0.1_dp*cos(t) - sin(y(1)) - 0.05_dp*y(2)]
  end subroutine

  subroutine runge_kutta(f, start, h, steps, path)
    procedure(slope) :: f
    real(dp), intent(in) :: start(:), h
    integer, intent(in) :: steps
    real(dp), allocatable, intent(out) :: path(:, :)
    real(dp) :: y(size(start)), k(size(start), 4), t
    integer :: step
    allocate (path(size(start), steps))
    y = start
    do step = 1, steps
      t = (step - 1)*h
      call f(t, y, k(:, 1))
      call f(t + h/2, y + h/2*k(:, 1), k(:, 2))
      call f(t + h/2, y + h/2*k(:, 2), k(:, 3))
      call f(t + h, y + h*k(:, 3), k(:, 4))
      y = y + h/6*(k(:, 1) + 2*k(:, 2) + 2*k(:, 3) + k(:, 4))
      path(:, step) = y
    end do
  end subroutine

  subroutine moments(samples, mean, covariance)
    real(dp), intent(in) :: samples(:, :)
    real(dp), allocatable, intent(out) :: mean(:), covariance(:, :)
    real(dp), allocatable :: centred(:, :)
    mean = sum(samples, dim=2)/size(samples, 2)
    centred = samples - spread(mean, 2, size(samples, 2))
    covariance = matmul(centred, transpose(centred))/(size(samples, 2) - 1)
  end subroutine

  recursive subroutine sort(x)
    real(dp), intent(inout) :: x(:)
    real(dp), allocatable :: below(:), above(:)
    if (size(x) < 2) return
    below = pack(x(2:), x(2:) < x(1))
    above = pack(x(2:), x(2:) >= x(1))
    call sort(below)
    call sort(above)
    x = [below, x(1), above]
  end subroutine
end module

program numerics
  use lab_dense
  use lab_sparse
  use lab_evolution
  implicit none
  call run()
contains
  subroutine run()
    type(sparse_matrix) :: a
    type(plate) :: sheet
    real(dp), allocatable :: x(:), residuals(:), path(:, :), mean(:), covariance(:, :)
    integer :: i, status
    x = [(0.1_dp*i, i=1, 36)]
    print '(a, 3f8.3)', 'fit', fit_polynomial(x, 1 + 2*x + 3*x**2, 2)
    a = laplacian(6)
    call conjugate_gradients(a, spread(1.0_dp, 1, 36), x, residuals)
    print '(a, i4, es10.2)', 'residual', size(residuals), maxval(abs(a%times(x) - 1))
    call new_plate(sheet, 16, status)
    if (status /= 0) error stop 'no memory'
    call diffuse(sheet, 20)
    print '(a, f10.4)', 'heat', sum(coarsened(sheet%heat))
    call runge_kutta(oscillator, [1.0_dp, 0.0_dp], 0.05_dp, 200, path)
    call moments(path, mean, covariance)
    call sort(path(1, :))
    print '(a, 2f10.4)', 'median and spread', path(1, 100), largest_eigenvalue(covariance + identity(2))
  end subroutine
end program
