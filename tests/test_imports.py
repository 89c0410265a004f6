"""Which code may import which. The source is read, so imports inside functions count too."""

import ast
import graphlib
import re
import sys
import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[1]
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("helpers", "course")
    for path in sorted((ROOT / package).rglob("*.py"))
}
TEACHING_CODE = ("course.publishing", "course.assessment")
IMPORTED_AS = {"ipython": "IPython", "pillow": "PIL"}


def imported_by(node):
    """The modules that this code imports when it runs. Those only for annotations are left out."""
    if isinstance(node, ast.Import):
        return {each.name for each in node.names}
    if isinstance(node, ast.ImportFrom):
        assert node.level == 0, "Write the module's full name."
        names = (f"{node.module}.{each.name}" for each in node.names)
        return {name if name in FILES else node.module for name in names}
    is_for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    inside = node.orelse if is_for_types else ast.iter_child_nodes(node)
    return set().union(*(imported_by(each) for each in inside if not isinstance(each, ast.expr)))


@cache
def parsed(path):
    return ast.parse(path.read_bytes())


@cache
def imports():
    return {module: imported_by(parsed(path)) for module, path in FILES.items()}


def is_in(module, *packages):
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def reached_from(modules):
    """Each module that these bring in, by any number of steps, and one module that imports it."""
    importer, waiting = {}, [(module, None) for module in modules]
    while waiting:
        module, source = waiting.pop()
        if module and module not in importer:
            importer[module] = source
            parent = module.rpartition(".")[0]
            waiting += [(each, module) for each in [parent, *imports().get(module, ())]]
    return importer


def circle_among(pairs):
    """The names round one circle of these pairs, or None."""
    graph = defaultdict(set)
    for first, second in sorted(pairs):
        graph[second].add(first)
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return " -> ".join(error.args[1])
    return None


def where_they_part(first, second):
    """For a.b.c and a.d.e, a.b and a.d. A package and a module inside it stay as they are."""
    one, other = first.split("."), second.split(".")
    for depth in range(1, min(len(one), len(other)) + 1):
        if one[:depth] != other[:depth]:
            return ".".join(one[:depth]), ".".join(other[:depth])
    return first, second


def our_imports():
    return {(module, each) for module in FILES for each in imports()[module] if each in FILES}


def test_imports_are_found_inside_functions_but_not_where_they_serve_only_annotations():
    source = """
from course import cli, check
def f():
    try:
        import a.b
    except ImportError:
        from c import d
if TYPE_CHECKING:
    import e
else:
    import g
"""
    assert imported_by(ast.parse(source)) == {"course.cli", "course", "a.b", "c", "g"}


def test_imports_go_from_lessons_to_course_to_helpers():
    above = {"course": ("lessons", "homework", "tests", "run")}
    above["helpers"] = (*above["course"], "course")
    wrong_way = [
        (module, each)
        for module in FILES
        for each in imports()[module]
        if is_in(each, *above[module.partition(".")[0]])
    ]
    assert wrong_way == []


def test_there_is_no_circle_between_modules_or_between_subpackages():
    pairs = our_imports()
    assert circle_among(pairs) is None
    assert circle_among({where_they_part(*pair) for pair in pairs}) is None


def student_code():
    """All but the teaching code and the command, whose other subcommands are the instructor's."""
    commands = [
        node
        for node in parsed(FILES["course.cli"]).body
        if not isinstance(node, ast.FunctionDef) or node.name in ("start", "progress")
    ]
    lessons = [*ROOT.glob("lessons/**/*.py"), *ROOT.glob("homework/*.py")]
    return set().union(
        *map(imported_by, [*commands, *map(parsed, lessons)]),
        (
            each
            for each in FILES
            if not is_in(each, *TEACHING_CODE, "course.cli", "course.__main__")
        ),
    )


def test_a_students_code_never_reaches_the_teaching_code():
    reached = reached_from(student_code())
    assert {"course.start", "course.progress.command", "course.explorers.view"} <= reached.keys()
    assert {each: by for each, by in reached.items() if is_in(each, *TEACHING_CODE)} == {}


def test_a_students_code_needs_only_a_students_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = [re.split(r"[^\w-]", line)[0] for line in project["dependencies"] if ";" not in line]
    allowed = {IMPORTED_AS.get(name, name.replace("-", "_")) for name in declared}
    allowed |= {*sys.stdlib_module_names, "course", "helpers"}
    reached = reached_from(student_code())
    assert {each: by for each, by in reached.items() if not is_in(each, *allowed)} == {}
