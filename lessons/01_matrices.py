# %% [markdown] slideshow={"slide_type": "slide"}
# # 01 · Matrices
#
# Matrices let us do the same arithmetic on every row of a table, and write it only once.

# %% [markdown] slideshow={"slide_type": "notes"}
# Suppose that you can see what the customers of a café ordered, and what each paid in total. Can
# you work out the price of each item? Regression asks questions of this kind, and matrices are the
# notation for them.
#
# We need only a small part of matrix algebra, and this lesson teaches that part from the
# beginning. [Lesson 00](00_start_here.ipynb) shows how to run the cells. If you can already say why
# $(AB)^\top = B^\top A^\top$ and what rank is, do the exercises and read the section on NumPy.

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 75 minutes: vectors 10, linear combinations and span 10, products and the explorer 15,
# transpose and inverse 15, dependence 15, NumPy 10. Ask the room for one entry of $AB$ on paper
# before you show the product. The dot product as a test for right angles is the idea that the rest
# of the course uses most.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Use the dot product to find lengths and right angles.
# - Multiply, transpose and invert small matrices.
# - Tell whether the columns of a matrix are linearly independent.
# - Predict the shape of a NumPy result.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import det, inv, matrix_rank, norm

from course import check, explore, figures
from helpers import plots, show

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What does the order cost?
#
# A café sells coffee for 3 and cake for 4. You buy two coffees and one cake.

# %% slideshow={"slide_type": "fragment"}
order = np.array([2, 1])
prices = np.array([3, 4])
print(order[0] * prices[0] + order[1] * prices[1])

# %% [markdown] slideshow={"slide_type": "notes"}
# The bill is 10: multiply each amount by its price, and add up. `np.array` makes an *array*,
# which is how NumPy holds a list or a table of numbers. Python counts from 0, so `order[0]` is the
# first entry. On paper we count from 1.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The dot product
#
# A **vector** is a list of numbers. The **dot product** (or inner product) of two vectors multiplies
# matching entries and adds up:
#
# $$u \cdot v = u_1v_1 + u_2v_2 + \cdots + u_nv_n$$

# %% slideshow={"slide_type": "fragment"}
print(order @ prices)

# %% [markdown] slideshow={"slide_type": "notes"}
# NumPy writes the dot product as `@`, and it gives the same bill. Nearly everything in this course
# is made of dot products.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### A vector is also an arrow

# %% alt="Two arrows from the origin, u to the point (4, 3) and v to the point (−1.5, 2). They meet at a right angle." slideshow={"slide_type": "-"}
u = np.array([4, 3])
v = np.array([-1.5, 2])
figures.arrows(u=u, v=v)

# %% [markdown] slideshow={"slide_type": "notes"}
# The arrow $u$ goes 4 across and 3 up, so by Pythagoras' theorem its length is
# $\sqrt{4^2 + 3^2} = 5$. The sum under that square root is $u \cdot u$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Lengths and right angles
#
# The **length** (or norm) of $u$ is $\|u\| = \sqrt{u \cdot u}$.
#
# Two vectors are **orthogonal** (perpendicular, at right angles) when $u \cdot v = 0$.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(length=np.sqrt(u @ u), by_numpy=norm(u), dot_product=u @ v)

# %% [markdown] slideshow={"slide_type": "notes"}
# `show` prints its arguments side by side, each with the label that we give it. The length of $u$ is
# 5, and the two arrows have a dot product of 0. Why does that mean a right angle?
#
# 1. Vectors are added entry by entry. As arrows, $u + v$ means: go along $u$, and then along $v$. So
#    $u$, $v$ and $u + v$ are the three sides of a triangle.
# 2. The squared length of the third side is $\|u + v\|^2 = \sum_i (u_i + v_i)^2$, by the definition
#    of length.
# 3. Multiply out each square: $\sum_i u_i^2 + 2\sum_i u_iv_i + \sum_i v_i^2$.
# 4. Each of these sums is a dot product, so $\|u + v\|^2 = \|u\|^2 + 2\,u \cdot v + \|v\|^2$.
# 5. By Pythagoras' theorem, the angle between $u$ and $v$ is a right angle exactly when
#    $\|u + v\|^2 = \|u\|^2 + \|v\|^2$. By step 4, that happens exactly when $u \cdot v = 0$.
#
# We use the same definitions for vectors with a hundred entries, which we cannot draw. Every sum of
# squares in statistics is then the squared length of some vector.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: a right angle in three dimensions
#
# Find a vector, not all zeros, that is orthogonal to both `[1, 1, 1]` and `[1, 2, 3]`. Give
# whole numbers, or at least four significant digits.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
w = ...  # your answer here
check("right-angle", w)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A matrix times a vector
#
# A **matrix** is a table of numbers. Its **shape** is rows × columns. Here each row is one
# customer's order: coffees, then cakes.

# %% slideshow={"slide_type": "fragment"}
A = np.array([[2, 1], [1, 0], [3, 2]])
show(A=A, prices=prices, bills=A @ prices)

# %% [markdown] slideshow={"slide_type": "notes"}
# $A$ has shape $3 \times 2$. Each entry of the result is the dot product of one row of $A$ with the
# prices, so one product gives all three bills.
#
# There is a second way to get the same bills. Take 3 times the coffee column, and add 4 times the
# cake column. To multiply a vector by a number, multiply each of its entries. (Matrices are
# multiplied by a number in the same way, and two matrices of one shape are added entry by entry.)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Linear combinations
#
# A **linear combination** of some vectors multiplies each by a number, its **weight**, and adds up.

# %% slideshow={"slide_type": "fragment"}
coffees, cakes = A[:, 0], A[:, 1]
show(coffees=coffees, cakes=cakes, bills=3 * coffees + 4 * cakes)

# %% [markdown] slideshow={"slide_type": "fragment"}
# $Ac$ is a linear combination of the columns of $A$. The weights are the entries of $c$.

# %% [markdown] slideshow={"slide_type": "notes"}
# `A[:, 0]` means all rows of column 0. The bills are the same as before. $Ac$ means $A$ times a
# vector $c$, which here holds the prices. We will need both ways to read $Ac$. Row by row, it gives
# the result for each customer. Column by column, it shows which results are possible at all.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The span
#
# The **span** of some vectors is the set of all their linear combinations.
#
# **Predict.** Which points can you reach with $c_1u + c_2v$, for our two arrows $u$ and $v$? Which
# can you reach if $v$ is replaced by $2u$?


# %% slideshow={"slide_type": "notes"}
def draw_combinations(first, second, title, ax):
    weights = np.linspace(-2, 2, 9)
    tips = np.array([c1 * first + c2 * second for c1 in weights for c2 in weights])
    plots.points(tips[:, 0], tips[:, 1], xlabel="first entry", ylabel="second entry", ax=ax)
    ax.set_title(title, fontsize=14)


# %% [markdown] slideshow={"slide_type": "notes"}
# This function tries nine values of each weight, from −2 to 2, and draws a point for each linear
# combination.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Some linear combinations of each pair

# %% alt="Left: the linear combinations of u and v form a grid that covers an area. Right: those of u and 2u all lie on one line through the origin." slideshow={"slide_type": "-"}
left, right = plots.panels(2)
draw_combinations(u, v, "u and v", left)
draw_combinations(u, 2 * u, "u and 2u", right)

# %% [markdown] slideshow={"slide_type": "notes"}
# With all possible weights, the points in the first panel would fill the page: the span of $u$ and
# $v$ is the whole plane. The span of $u$ and $2u$ is only a line, because $2u$ adds no new
# direction.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A matrix times a matrix
#
# Now compare three cafés. Each column of $B$ is one café's prices: coffee, then cake.

# %% slideshow={"slide_type": "notes"}
B = np.array([[3, 2, 4], [4, 5, 3]])

# %% slideshow={"slide_type": "-"}
show(A=A, B=B)

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** What would customer 3 pay at café 2? What shape is the table of every customer's bill
# at every café?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The matrix product
#
# Entry $(i, j)$ of $AB$ is the dot product of row $i$ of $A$ and column $j$ of $B$.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(AB=A @ B)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The inner sizes must match, and the outer sizes remain:
# $(3 \times \mathbf{2})(\mathbf{2} \times 3)$ gives $3 \times 3$.

# %% [markdown] numbers="(A @ B)[2, 1]" slideshow={"slide_type": "notes"}
# Entry $(i, j)$ means the entry in row $i$ and column $j$. Entry $(3, 2)$ is what customer 3 would
# pay at café 2: $3 \times 2 + 2 \times 5 = 16$. The inner sizes are the two in bold: the number of
# columns of $A$, and the number of rows of $B$. They must match because a dot product needs two
# vectors with the same number of entries.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: a product by hand
#
# Work out this product exactly, on paper. Type it row by row, as in `[[1, 2], [3, 4]]`.
#
# $$\begin{bmatrix} 1 & 2 \\ 0 & 3 \end{bmatrix} \begin{bmatrix} 4 & 1 \\ 2 & -1 \end{bmatrix}$$

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
product = ...  # your answer here
check("product-by-hand", product)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Is $BA$ the same as $AB$?
#
# **Predict.** With ordinary numbers, $ab = ba$. Does the same hold for matrices?
#
# You can try it in the explorer that follows, which has a different $A$ and $B$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### One row, one column, one entry

# %% slideshow={"slide_type": "-"}
explore.matrix_product()

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Questions about the product
#
# 1. Move along one row of $AB$. Which row or column stays marked?
#
#    <details><summary>Answer</summary>
#
#    The row of $A$. Each row of $AB$ uses just one row of $A$, with each column of $B$ in turn.
#
#    </details>
#
# 2. Before you switch the order: what shape will $BA$ have?
#
#    <details><summary>Answer</summary>
#
#    $(2 \times 3)(3 \times 2)$ gives $2 \times 2$. So $BA$ cannot equal $AB$, which is $3 \times 3$.
#
#    </details>
#
# 3. Work out entry $(1, 2)$ of $BA$ on paper. Then switch the order to check it.
#
#    <details><summary>Answer</summary>
#
#    Row 1 of $B$ with column 2 of $A$ gives $2 \times 2 + 1 \times 0 + 0 \times 4 = 4$.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The order of the factors matters
#
# Even when $AB$ and $BA$ have the same shape, they usually differ.

# %% slideshow={"slide_type": "fragment"}
P = np.array([[1, 2], [3, 4]])
swap = np.array([[0, 1], [1, 0]])
show(P=P, swap_on_right=P @ swap, swap_on_left=swap @ P)

# %% [markdown] slideshow={"slide_type": "notes"}
# `P @ swap` exchanges the columns of $P$, but `swap @ P` exchanges its rows. So you may not reorder
# the *factors* of a product, the matrices that are multiplied. You may regroup them,
# $(AB)C = A(BC)$, and you may multiply out brackets, $A(B + C) = AB + AC$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The transpose
#
# The **transpose** $A^\top$ has the rows of $A$ as its columns.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(A=A, transpose=A.T)

# %% [markdown] slideshow={"slide_type": "notes"}
# The $3 \times 2$ matrix has become $2 \times 3$. Transposing twice gives $A$ back, and the
# transpose of a sum is the sum of the transposes.
#
# On paper, a vector is a matrix with one column, so $u^\top$ is a matrix with one row. The matrix
# product $u^\top v$ is then the dot product $u \cdot v$. From here on we write it as $u^\top v$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The transpose of a product
#
# Transpose each factor, and reverse their order:
#
# $$(AB)^\top = B^\top A^\top$$

# %% slideshow={"slide_type": "fragment"}
assert np.allclose((A @ B).T, B.T @ A.T)

# %% [markdown] slideshow={"slide_type": "notes"}
# `np.allclose` means equal apart from rounding. An `assert` prints nothing if its claim is true, and
# stops with an error if it is false. So the rule holds for our two matrices. Here is why it always
# holds.
#
# 1. Entry $(i, j)$ of $(AB)^\top$ is entry $(j, i)$ of $AB$, by the definition of the transpose.
# 2. That is the dot product of row $j$ of $A$ and column $i$ of $B$, by the definition of the
#    product.
# 3. Row $j$ of $A$ is column $j$ of $A^\top$, and column $i$ of $B$ is row $i$ of $B^\top$.
# 4. So the number in step 2 is also the dot product of row $i$ of $B^\top$ and column $j$ of
#    $A^\top$. That is entry $(i, j)$ of $B^\top A^\top$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The matrix $A^\top A$
#
# It holds the dot product of each column of $A$ with each column of $A$.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(AtA=A.T @ A, coffees_with_cakes=coffees @ cakes)

# %% [markdown] slideshow={"slide_type": "fragment"}
# It is **symmetric**, which means that it equals its own transpose.

# %% [markdown] slideshow={"slide_type": "notes"}
# In our labels, a small `t` stands for a transpose: `AtA` is $A^\top A$. The rows of $A^\top$ are
# the columns of $A$, so each entry pairs a column with a column. The dot product of the two
# columns, 8, appears on both sides of the **diagonal**, which runs from top left to bottom right.
# This symmetry holds for any $A$:
#
# 1. By the rule for the transpose of a product, $(A^\top A)^\top = A^\top (A^\top)^\top$.
# 2. Transposing twice gives $A$ back, so this is $A^\top A$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: all the dot products
#
# Write a function that takes a matrix `M` and returns the table of dot products of its **rows**
# with one another.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def row_products(M):
    return ...  # your code here


check("row-products", row_products)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Undoing a product
#
# The **identity matrix** $I$ changes nothing: $IP = PI = P$. The **inverse** of a square matrix $P$
# is the matrix $P^{-1}$ for which $P^{-1}P = PP^{-1} = I$.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(P=P, inverse=inv(P), product=inv(P) @ P)

# %% [markdown] slideshow={"slide_type": "notes"}
# The product is the identity, which has ones on its diagonal and zeros elsewhere. `np.eye(2)` makes
# it directly. A **square** matrix has as many rows as columns. We never divide by a matrix: we
# multiply by its inverse.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The inverse of a $2 \times 2$ matrix
#
# $$\begin{bmatrix} a & b \\ c & d \end{bmatrix}^{-1} = \frac{1}{ad - bc} \begin{bmatrix} d & -b \\ -c & a \end{bmatrix}$$
#
# The number $ad - bc$ is the **determinant** of the matrix.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(by_hand=1 * 4 - 2 * 3, by_numpy=det(P))

# %% [markdown] slideshow={"slide_type": "notes"}
# The determinant of $P$ is −2. To invert $P$, the formula tells us to exchange its two diagonal
# entries, change the signs of the other two, and divide all four by −2. That gives the inverse that
# NumPy found. For larger matrices we leave the work to `inv`.
#
# We will need one more fact later: if a symmetric matrix $M$ has an inverse, that inverse is
# symmetric too.
#
# 1. Start from $MM^{-1} = I$, the definition of the inverse.
# 2. Transpose both sides. By the rule for the transpose of a product,
#    $(M^{-1})^\top M^\top = I^\top$.
# 3. Both $M$ and $I$ are symmetric, so $(M^{-1})^\top M = I$.
# 4. Multiply both sides *on the right* by $M^{-1}$, which means that we write it after each side:
#    $(M^{-1})^\top MM^{-1} = IM^{-1}$. We must say where it goes, because the order matters.
# 5. Since $MM^{-1} = I$, and $I$ changes nothing, $(M^{-1})^\top = M^{-1}$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The inverse solves equations
#
# At a new café, 1 coffee and 2 cakes cost 9, and 3 coffees and 4 cakes cost 22. Those orders are the
# rows of $P$. If $c$ holds the unknown prices, then
#
# $$Pc = \text{bills} \qquad \text{so} \qquad c = P^{-1}\,\text{bills}$$

# %% slideshow={"slide_type": "fragment"}
bills = np.array([9, 22])
show(c=inv(P) @ bills)

# %% [markdown] numbers="(inv(P) @ bills)[1]" slideshow={"slide_type": "notes"}
# We multiplied both sides on the left by $P^{-1}$, to get $P^{-1}Pc = P^{-1}\,\text{bills}$. Then
# we used $P^{-1}Pc = Ic = c$. Coffee costs 4 and cake costs 2.5. Regression solves a problem like
# this one, except that there are more bills than unknown prices, and each bill has a small error.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: the inverse of a product
#
# $F$ and $G$ are square matrices of one size, and each has an inverse. Show that the inverse of $FG$
# is $G^{-1}F^{-1}$. Give a reason for each step.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
proof = r"""
...
"""
check("inverse-of-a-product", proof)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Can the bills always tell us the prices?
#
# **Predict.** One customer buys 1 coffee and 2 cakes. Another buys 3 coffees and 6 cakes. Can you
# find the two prices from their two bills?

# %% slideshow={"slide_type": "fragment"}
S = np.array([[1, 2], [3, 6]])
show(S=S, at_prices_3_and_4=S @ [3, 4], at_prices_5_and_3=S @ [5, 3])

# %% [markdown] slideshow={"slide_type": "notes"}
# You cannot. Two different price lists give the same bills, so no matrix can take us from the bills
# back to the prices. The determinant of $S$ is $1 \times 6 - 2 \times 3 = 0$, and the formula for the
# inverse would divide by zero. The cause is that the cake column is twice the coffee column.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Linear dependence
#
# The columns of a matrix $M$ are **linearly dependent** if $Mc = 0$ for some weights $c$ that are not
# all zero. Then one column is a linear combination of the others.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(Sc=S @ [2, -1])

# %% [markdown] slideshow={"slide_type": "fragment"}
# They are **linearly independent** if $Mc = 0$ only when $c = 0$.

# %% [markdown] slideshow={"slide_type": "notes"}
# Here $0$ means a vector of zeros. For $S$, 2 times column 1 minus column 2 is zero. Move column 2
# to the other side of that equation, and it says that column 2 is 2 times column 1. In the same way,
# any column whose weight is not zero can be written as a linear combination of the others. That
# column is in the span of the others, as $2u$ was in the span of $u$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Which matrices have an inverse?
#
# A square matrix has an inverse exactly when its columns are linearly independent.
#
# Such a matrix is **invertible** (or non-singular). A square matrix with no inverse is **singular**,
# and its determinant is 0.

# %% [markdown] slideshow={"slide_type": "notes"}
# Here is why an invertible matrix $M$ must have linearly independent columns.
#
# 1. Suppose that $Mc = 0$.
# 2. Multiply both sides on the left by the inverse: $M^{-1}Mc = M^{-1}0 = 0$.
# 3. Since $M^{-1}M = I$, this says that $c = 0$. That is the definition of linear independence.
#
# The other direction says that a square matrix with linearly independent columns is invertible. We
# will use that fact without proving it. For the idea, think of a $2 \times 2$ matrix. If its
# columns are linearly independent, their span is the whole plane, as it was for $u$ and $v$. So
# every possible pair of bills comes from exactly one pair of prices. The same is true of larger
# square matrices.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Rank
#
# The **rank** of a matrix is the largest number of its columns that are linearly independent.
#
# **Predict.** What is the rank of $D$?

# %% slideshow={"slide_type": "notes"}
D = np.array([[1, 2, 4, 1], [2, 1, 8, 6], [3, 6, 12, 3]])

# %% slideshow={"slide_type": "-"}
show(D=D)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Checking the columns of $D$

# %% slideshow={"slide_type": "-"}
col1, col2, col3, col4 = D.T
assert np.allclose(col3, 4 * col1)
assert np.allclose(3 * col4, 11 * col1 - 4 * col2)
show(rank=matrix_rank(D))

# %% [markdown] slideshow={"slide_type": "notes"}
# The first line gives names to the rows of $D^\top$, which are the columns of $D$. You may have seen
# that column 3 is four times column 1. It is much harder to see that column 4 is a linear
# combination of the first two. Those two are linearly independent, because neither is a multiple of
# the other. The other columns add no new direction, so the rank is 2. Linear dependence is easy to
# miss by eye, which will matter in [lesson 06](06_collinearity.ipynb).

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: find the linear combination
#
# No column of `E` is a multiple of another, yet `E` is singular. Find weights `c`, not all zero,
# for which `E @ c` is all zeros. Give whole numbers, or at least four significant digits.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
E = np.array([[1, 4, 1], [2, 3, 1], [3, 2, 1]])
c = ...  # your answer here
check("find-the-blend", c)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Products and shapes in NumPy
#
# `*` multiplies entry by entry. The matrix product is `@`.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(P=P, with_star=P * P, with_at=P @ P)

# %% [markdown] slideshow={"slide_type": "notes"}
# The two results have the same shape and different numbers. So if you type `*` by mistake, you may
# get a wrong answer and no error message.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Adding up along an axis
#
# `axis=0` works down each column. `axis=1` works along each row.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(A=A, column_sums=A.sum(axis=0), row_sums=A.sum(axis=1))

# %% [markdown] slideshow={"slide_type": "notes"}
# The café sold 6 coffees and 3 cakes, and the customers bought 3, 1 and 5 items. `mean`, `std` and
# many other NumPy functions take `axis` in the same way.
#
# How much did each customer spend on each item? We can multiply each row of $A$ by the prices, entry
# by entry, in a loop.

# %% slideshow={"slide_type": "notes"}
spent = np.array([row * prices for row in A])
show(spent=spent)

# %% [markdown] slideshow={"slide_type": "notes"}
# The first customer spent 6 on coffee and 4 on cake. NumPy can do this without the loop.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Broadcasting
#
# When two shapes differ, `+`, `-`, `*` and `/` repeat an array to make the shapes match. This is
# called **broadcasting**.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(A=A, prices=prices, spent=A * prices)

# %% [markdown] slideshow={"slide_type": "notes"}
# The result is the same as the loop's. `A.shape` is `(3, 2)`. `prices.shape` is `(2,)`, which we call
# a **flat** vector. There are two rules to remember.
#
# - A flat vector is treated as a row, and is repeated for every row. (`show` still prints it as a
#   column, as we do on paper.)
# - A matrix with one column, such as one of shape `(3, 1)`, is repeated for every column.
#
# If the shapes still do not match, NumPy stops with an error. To turn a flat vector `f` into a
# matrix with one column, write `f.reshape(-1, 1)` or `f[:, None]`. (The `-1` means as many rows as
# are needed.) So `A * f[:, None]` multiplies each row of `A` by its own entry of `f`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### A flat vector and a column
#
# **Predict.** Both arrays hold 1, 2 and 3. What is `flat - column`?

# %% slideshow={"slide_type": "-"}
flat = np.array([1, 2, 3])
column = flat.reshape(-1, 1)

# %% slideshow={"slide_type": "fragment"}
show(flat_minus_flat=flat - flat, flat_minus_column=flat - column)

# %% [markdown] slideshow={"slide_type": "notes"}
# You might expect three zeros, but there are nine numbers, and no error message. Both rules of
# broadcasting applied: `flat` was repeated as three rows, and `column` as three columns.
#
# To avoid this mistake, we keep vectors flat unless we mean to broadcast. `@` treats a flat vector as
# a row or a column, whichever fits, so $u^\top v$ is just `u @ v`. When a result surprises you, print
# its `.shape`. To make a column flat again, use `.ravel()`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: find the bug
#
# `overcharge` should give, for each customer, what they paid minus what their order should cost.
# `prices` and `paid` are flat vectors. Write a version that works.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def overcharge(orders, prices, paid):
    return paid - orders @ prices.reshape(-1, 1)


def my_overcharge(orders, prices, paid):
    return ...  # your code here


check("overcharge", my_overcharge)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - $u^\top u$ is a squared length, and $u^\top v = 0$ means that $u$ and $v$ are orthogonal.
# - $Ac$ is a linear combination of the columns of $A$. All such vectors together are their span.
# - In $AB$ the inner sizes must match and the order matters. $(AB)^\top = B^\top A^\top$.
# - A square matrix has an inverse exactly when its columns are linearly independent.

# %% [markdown] slideshow={"slide_type": "notes"}
# That is enough to read $b = (X^\top X)^{-1}X^\top y$, the formula of
# [lesson 02](02_simulated_data.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/01_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Boyd and Vandenberghe, *Introduction to Applied Linear Algebra*, chapter 1, "Vectors", and
#   chapter 10, "Matrix multiplication" (free online), for the same operations with many more
#   examples.
# - The same book, chapter 5, "Linear independence", and chapter 11, "Matrix inverses", for the fact
#   about inverses that we did not prove.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [00 · Start here](00_start_here.ipynb) | Next:
# [02 · A line through simulated data](02_simulated_data.ipynb)
