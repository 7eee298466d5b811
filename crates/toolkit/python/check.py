"""The build of a Python program: checks its syntax, and leaves marks for python.rs. Usage: python check.py FILE

It must work on every Python 3 that a learner may have.
"""

import ast
import sys
import traceback

# These reach past the end of a run, or past what serve.py puts back after one.
LASTING = "__del__ _thread atexit chdir ctypes fork gc multiprocessing resource setprofile settrace signal subprocess"
SETS = ("set", "frozenset")
# What can be done with a set without meeting its order.
BLIND_METHODS = ("add", "clear", "discard", "remove", "update")
BLIND_FUNCTIONS = ("len", "sorted", "sum")


def words_of(node: ast.AST) -> "list[str]":
    """The parts of what it names, as a variable, an attribute, a function or a module."""
    names = [getattr(node, field, None) for field in ("id", "attr", "name", "module")]
    return [word for name in names if isinstance(name, str) for word in name.split(".")]


def makes_a_set(node: ast.AST) -> bool:
    if isinstance(node, ast.BinOp):
        # As in `one.keys() - other`.
        calls = [side.func for side in (node.left, node.right) if isinstance(side, ast.Call)]
        return any(words_of(function) in (["keys"], ["items"]) for function in calls)
    if isinstance(node, ast.Name):
        return node.id in (*SETS, "hash")
    return isinstance(node, (ast.Set, ast.SetComp))


def blind_uses(nodes: "list[ast.AST]") -> "set[ast.AST]":
    """The expressions whose order cannot matter where they stand."""
    uses: set[ast.AST] = set()
    for node in nodes:
        if isinstance(node, ast.Compare):
            uses.update(node.comparators)
        elif isinstance(node, ast.Attribute) and node.attr in BLIND_METHODS:
            uses.add(node.value)
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in BLIND_FUNCTIONS and not node.keywords:
            uses.update(node.args)
    return uses


def may_depend_on_hashing(nodes: "list[ast.AST]") -> bool:
    """It errs towards yes. The usual `visited = set()`, which is only filled and asked, gives no."""
    blind = blind_uses(nodes)
    read = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)]
    seen_in_order = {node.id for node in read if node not in blind}
    # A name in a class is read as an attribute.
    seen_in_order |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    for node in nodes:
        if not isinstance(node, ast.Assign):
            continue
        if all(isinstance(target, ast.Name) and target.id not in seen_in_order for target in node.targets):
            blind.add(node.value)
    blind |= {node.func for node in blind if isinstance(node, ast.Call) and getattr(node.func, "id", "") in SETS}
    return any(makes_a_set(node) and node not in blind for node in nodes)


def main(path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    try:
        compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except RecursionError:
        # Then every run is fresh, and has a seed of its own.
        return
    if may_depend_on_hashing(nodes):
        open("may-depend-on-hashing", "w").close()
    if set(LASTING.split()).isdisjoint(word for node in nodes for word in words_of(node)):
        open("can-share-a-process", "w").close()


main(sys.argv[1])
