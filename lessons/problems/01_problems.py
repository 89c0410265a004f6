# %% [markdown]
# # 01 · Problems: Matrices
#
# These problems practise [lesson 01](../01_matrices.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("01-parts-needed")` gives that part's hints one at a time, and
# `check.solution("01-parts-needed")` gives its worked solution.

# %%
import numpy as np
from numpy.linalg import inv, matrix_rank, norm

from course import check
from helpers import load, show

# %% [markdown]
# ## Problem 1: a furniture workshop
#
# A workshop makes stools and tables. Row 1 of $N$ is a stool, and row 2 is a table. The columns say
# how many legs, boards and screws each needs. Do this problem on paper.
#
# $$N = \begin{bmatrix} 3 & 1 & 6 \\ 4 & 2 & 8 \end{bmatrix}$$

# %% [markdown]
# **(a)** A customer orders 5 stools and 2 tables, so the order is $q = (5, 2)$. Write the parts
# that it needs as a product of a matrix and a vector. Give `[legs, boards, screws]` exactly.

# %% tags=["exercise"]
parts_needed = ...  # your answer here
check("01-parts-needed", parts_needed)

# %% [markdown]
# **(b)** The vector $c$ holds the prices of one leg, one board and one screw. Which product is the
# cost of all the parts for the order $q$? Give one letter, in quotes.
#
# - **a.** $q^\top N^\top c$
# - **b.** $c^\top Nq$
# - **c.** $q^\top Nc$
# - **d.** $Nc$

# %% tags=["exercise"]
cost_formula = ...  # your answer here
check("01-cost-of-an-order", cost_formula)

# %% [markdown]
# **(c)** On Monday the workshop used 38 legs and 16 boards. Write this as two equations, and solve
# them with the inverse of a $2 \times 2$ matrix. Give `[stools, tables]` exactly.

# %% tags=["exercise"]
made = ...  # your answer here
check("01-what-was-made", made)

# %% [markdown]
# On Tuesday, the workers counted only legs and screws. Here is the matrix that turns
# `[stools, tables]` into those two counts.

# %%
to_counts = np.array([[3, 4], [6, 8]])
show(matrix=to_counts, rank=matrix_rank(to_counts))

# %% [markdown]
# **(d)** They used 24 legs and 48 screws. Use the output to explain, in two or three sentences, why
# you cannot say what they made. Give two different possibilities.

# %% tags=["exercise"]
explanation = r"""
...
"""
check("01-legs-and-screws", explanation)

# %% [markdown]
# ## Problem 2: the nearest multiple
#
# The multiples of a vector $u$ form a line. We look for the point of that line that is nearest to
# another vector, $v$.

# %% [markdown]
# **(a)** Let $u = (1, 2, 2)$ and $v = (4, 1, 6)$. Find the number $t$ for which $v - tu$ is
# orthogonal to $u$. Give it exactly.

# %% tags=["exercise"]
t = ...  # your answer here
check("01-orthogonal-remainder", t)

# %% [markdown]
# **(b)** Take any vectors $u$ and $v$, and suppose that $w = v - tu$ is orthogonal to $u$. Prove
# that no multiple of $u$ is nearer to $v$ than $tu$ is. That is, show that
# $\|v - su\|^2 \ge \|w\|^2$ for every number $s$.

# %% tags=["exercise"]
nearest_proof = r"""
...
"""
check("01-nearest-multiple", nearest_proof)

# %% [markdown]
# ## Problem 3: rules that fail for matrices
#
# Some rules of ordinary algebra are false for matrices. To show that a rule is false, one example
# is enough. It is called a **counterexample**.

# %% [markdown]
# **(a)** If a number's square is 0, the number is 0. Find a $2 \times 2$ matrix $Z$, not all zeros,
# for which $ZZ$ is all zeros. Make each entry a whole number, and type it row by row, as in
# `[[1, 2], [3, 4]]`.

# %% tags=["exercise"]
Z = ...  # your answer here
check("01-square-is-zero", Z)

# %% [markdown]
# **(b)** Is a product of symmetric matrices always symmetric? Find a symmetric $2 \times 2$ matrix
# $S$ for which $SK$ is not symmetric. Make each entry a whole number.
#
# $$K = \begin{bmatrix} 1 & 0 \\ 0 & 2 \end{bmatrix}$$

# %% tags=["exercise"]
S = ...  # your answer here
check("01-symmetry-is-lost", S)

# %% [markdown]
# **(c)** With numbers, if $ac = ad$ and $a$ is not 0, then $c = d$. For a matrix $A$ and vectors
# $c$ and $d$, we need more than "$A$ is not all zeros". Prove that if $Ac = Ad$ and the columns of
# $A$ are linearly independent, then $c = d$. Do not assume that $A$ is square.

# %% tags=["exercise"]
cancel_proof = r"""
...
"""
check("01-when-to-cancel", cancel_proof)

# %% [markdown]
# ## Problem 4: thirty-one cherry trees
#
# Each row of `T` is one black cherry tree: its diameter (inches), its height (feet) and its volume
# of wood (cubic feet). The data are from Ryan, Joiner and Ryan (1976). `load` reads the table, and
# `.to_numpy()` turns it into a matrix.

# %%
T = load("trees").to_numpy()
show(T=T)

# %% [markdown]
# **(a)** To **centre** a column is to subtract its mean from each of its entries. Write a function
# that centres every column of a matrix `M`, and returns the new matrix.


# %% tags=["exercise"]
def centred(M):
    return ...  # your code here


check("01-centre-columns", centred)

# %% [markdown]
# **(b)** Let $C$ be `T` with its columns centred, and let $n$ be the number of trees. Compute the
# matrix $C^\top C/(n - 1)$. Give it to two decimals, or do not round.

# %% tags=["exercise"]
covariances = ...  # your answer here
check("01-covariances-of-trees", covariances)

# %% [markdown]
# **(c)** The **distance** between two rows is the length of their difference. Write a function that
# returns a flat vector: the distance from row `i` of `M` to each row of `M`, including itself.


# %% tags=["exercise"]
def distances(M, i):
    return ...  # your code here


check("01-distances-to-a-row", distances)

# %% [markdown]
# Here are three of the trees, in the original units and then in centimetres, metres and cubic
# metres. Call them A, B and C, from the top.

# %%
three_trees = T[[6, 1, 13]]
three_metric = three_trees * [2.54, 0.3048, 0.0283168]
show(original=three_trees, metric=three_metric, decimals=2)
for units, rows in [("original", three_trees), ("metric", three_metric)]:
    A_to_B, A_to_C = norm(rows[0] - rows[1]), norm(rows[0] - rows[2])
    print(f"{units} units: A to B is {A_to_B:.2f}, A to C is {A_to_C:.2f}")

# %% [markdown]
# **(d)** Which tree is nearer to A? Explain the output in two or three sentences. Then suggest a
# way to compare trees that does not depend on the units.

# %% tags=["exercise"]
about_units = r"""
...
"""
check("01-distance-and-units", about_units)

# %% [markdown]
# ## Problem 5: what dot products can tell you
#
# A matrix $M$ has a thousand rows and three columns, $m_1$, $m_2$ and $m_3$. You cannot see it. You
# know only $G = M^\top M$.

# %%
G = np.array([[9, 0, 18], [0, 4, -4], [18, -4, 40]])
show(G=G)

# %% [markdown]
# **(a)** Find the length of $m_1 + m_3$, to two decimals.

# %% tags=["exercise"]
length_of_sum = ...  # your answer here
check("01-length-from-products", length_of_sum)

# %% [markdown]
# **(b)** The columns of $M$ are linearly dependent. Find weights $c$, not all zero, for which
# $Mc = 0$. Make each entry a whole number.

# %% tags=["exercise"]
weights = ...  # your answer here
check("01-weights-from-products", weights)
