"""The instructor's side of homework: `course assign` and `course mark`.

The manual is docs/instructors/homework.md.

`solving` runs the instructor's file, which gives the `keys`. `assign` writes the notebook, and
`papers` the exams. `marking` reads the `submissions` and the `roster`, has `judging` mark each
answer, and writes the `sheets` and the `reports`. The student's side is `course.homework`.
"""
