"""The instructor's side of homework: `course assign` and `course mark`.

The manual is docs/instructors/homework.md.

`solving` runs the instructor's file, and `keys` judges by it. `assign` writes the notebook, and
`papers` the exams. `marking` joins `submissions`, `roster`, `sheets` and `reports`.
"""
