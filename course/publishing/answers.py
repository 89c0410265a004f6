"""Follow an exercise's answer through a lesson: its value, and the cells that use it."""

import ast
import re

import nbformat
from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from course.publishing.editions import has_tag, instructor_edition, student_edition
from course.publishing.lessons import Lesson
from course.publishing.slips import has_gap

_CHANGES_IN_PLACE = ("append", "extend", "insert", "update")


def with_answer_values(lesson: Lesson) -> NotebookNode:
    """The instructor's edition, with a cell after each solution that prints what it computed."""
    notebook, stubs = instructor_edition(lesson), _stubs(lesson)
    cells = []
    for cell in notebook.cells:
        cells.append(cell)
        if cell.cell_type == "code" and (names := _computed(cell, stubs.get(cell.id, ""))):
            values = ", ".join(f"{name}={name}" for name in names)
            source = f"from course.publishing.values import print_values\n\nprint_values({values})"
            added = nbformat.v4.new_code_cell(source, id=f"{cell.id}-value")
            added.metadata.tags = ["answer-value"]
            if cell.metadata.get("slideshow", {}).get("slide_type") in ("notes", "skip"):
                added.metadata.slideshow = cell.metadata.slideshow
            cells.append(added)
    notebook.cells = cells
    return notebook


def rejected_solutions(executed: NotebookNode, lesson: Lesson) -> list[str]:
    """A message for each exercise whose own solution `check` calls wrong."""
    messages = []
    exercises = [cell for cell in executed.cells if has_tag(cell, "exercise")]
    for output in (output for cell in exercises for output in cell.get("outputs", [])):
        verdict = output.get("metadata", {}).get("exercise", {})
        if verdict.get("status") == "wrong":
            said = output.data["text/plain"].splitlines()[0]
            messages.append(
                f"{lesson.path.name}: check rejects the solution of {verdict['name']!r}. "
                f"Correct the solution or the exercise. It says: {said}"
            )
    return messages


def _computed(cell: NotebookNode, stub: str) -> list[str]:
    """The names that the stub leaves open, unless the solution simply writes their values."""
    solved = {
        ast.unparse(line.targets[0]): line.value
        for line in _statements(cell.source)
        if isinstance(line, ast.Assign)
    }
    names = dict.fromkeys(re.findall(r"^(\w+) = \.\.\.", stub, re.MULTILINE))
    return [name for name in names if name in solved and _is_worked_out(solved[name])]


def _is_worked_out(value: ast.expr) -> bool:
    if isinstance(value, ast.Lambda):
        return False
    return any(isinstance(node, ast.Name | ast.BinOp) for node in ast.walk(value))


def cells_that_need_an_answer(lesson: Lesson) -> set[str]:
    """The ids of the students' cells whose output means nothing until an exercise is done."""
    solutions = {cell.id: cell.source for cell in instructor_edition(lesson).cells}
    unknown: set[str] = set()  # the names whose values depend on an answer
    found = set()
    for cell in student_edition(lesson).cells:
        if cell.cell_type != "code":
            continue
        given = {ast.dump(line) for line in _statements(cell.source)}
        for line in _statements(solutions[cell.id]):
            if ast.unparse(line).startswith("check("):  # it knows a stub when it sees one
                continue
            is_answer = ast.dump(line) not in given or (has_tag(cell, "exercise") and has_gap(line))
            uses_answer = bool(_reads(line) & unknown)
            if uses_answer and not is_answer and not _only_defines(line):
                found.add(cell.id)
            if is_answer or uses_answer:
                unknown |= _assigns(line) | _changes(line)
            else:
                unknown -= _assigns(line)
    return found


def _stubs(lesson: Lesson) -> dict[str, str]:
    return {cell.id: cell.source for cell in student_edition(lesson).cells}


def _statements(source: str) -> list[ast.stmt]:
    try:
        return ast.parse(TransformerManager().transform_cell(source)).body
    except SyntaxError:  # running the cell reports it
        return []


def _only_defines(line: ast.stmt) -> bool:
    return isinstance(line, ast.FunctionDef) and not line.decorator_list


def _names(code: ast.AST, use: type[ast.expr_context]) -> set[str]:
    names = [node for node in ast.walk(code) if isinstance(node, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, use)}


def _reads(line: ast.stmt) -> set[str]:
    """The names that a statement takes from the lesson, and not from a loop or function in it."""
    names = _names(line, ast.Load)
    for node in ast.walk(line):
        match node:
            case ast.arg(arg=name):
                names.discard(name)
            case ast.For(target=local) | ast.comprehension(target=local):
                names -= _names(local, ast.Store)
            case ast.FunctionDef():
                names -= _names(node, ast.Store)
    if isinstance(line, ast.AugAssign):
        names |= _names(line.target, ast.Store)
    return names


def _assigns(code: ast.AST) -> set[str]:
    match code:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
        case ast.Name(id=name, ctx=ast.Store()):
            return {name}
        case ast.comprehension():
            return set()
    return set().union(*map(_assigns, ast.iter_child_nodes(code)))


def _changes(code: ast.AST) -> set[str]:
    """The names whose contents change, as in `table["new"] = ...` or `found.append(...)`."""
    match code:
        case ast.FunctionDef():
            return set()
        case ast.Subscript(value=whole, ctx=ast.Store()):
            return _names(whole, ast.Load)
        case ast.Expr(ast.Call(ast.Attribute(whole, method))) if method in _CHANGES_IN_PLACE:
            return _names(whole, ast.Load)
    return set().union(*map(_changes, ast.iter_child_nodes(code)))
