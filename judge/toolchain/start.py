# Starts a Python project as its author did, with "python3 main.py" or "python3 -m package.main".
# The judge adds the call of start.
import os
import sys

Module = type(sys)


def start(script, package, first_folders, last_folders):
    top = sys.path.pop(0)
    inside = lambda name: os.path.normpath(os.path.join(top, name))
    sys.path[:0] = map(inside, first_folders)
    sys.path.extend(map(inside, last_folders))

    main = Module("__main__")
    main.__file__ = inside(script)
    main.__builtins__ = sys.modules["builtins"]
    sys.argv[0] = main.__file__
    # Old interpreters clear a module's globals as soon as nothing refers to it.
    launcher = sys.modules["__main__"]
    sys.modules["__main__"] = main
    try:
        if package:
            enter_package(main, package, top)
        with open(main.__file__, "rb") as source:
            code = compile(source.read(), main.__file__, "exec")
        exec(code, vars(main))
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is vars(launcher):
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)


def enter_package(main, package, top):
    from importlib.machinery import ModuleSpec

    # A package that was handed in without its folder has lost its name.
    if package.split(".")[0] == "__project__":
        nameless = Module("__project__")
        nameless.__path__ = [top]
        nameless.__spec__ = ModuleSpec("__project__", None, is_package=True)
        initial = os.path.join(top, "__init__.py")
        sys.modules["__project__"] = nameless
        if os.path.exists(initial):
            with open(initial, "rb") as source:
                exec(compile(source.read(), initial, "exec"), vars(nameless))
    __import__(package)
    stem = os.path.splitext(os.path.basename(main.__file__))[0]
    main.__package__ = package
    main.__spec__ = ModuleSpec(package + "." + stem, None, origin=main.__file__)


