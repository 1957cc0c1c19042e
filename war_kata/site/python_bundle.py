"""The site's Python: Pyodide, and one zip of every package that a lesson needs."""

import json
import shutil
import tarfile
from collections.abc import Iterable
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from platformdirs import user_cache_path

from war_kata.rules.catalogue import PACKAGE, SOLUTIONS
from war_kata.site.needs import run
from war_kata.workspace.disk import write_atomically

# JupyterLite's kernel installs each of these, unless it is told that they are there.
KERNEL_PACKAGES = ("micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython")

_NEEDED = ("anywidget", "lazy-loader", "platformdirs", "pytest", "tqdm")
_UNUSED = {"jedi", "jupyterlab-widgets", "prompt-toolkit", "widgetsnbextension"}
_NOT_RUN = {"labextension", "nbextension", "tests", "sboms", "RECORD"}  # parts of a package
_IN_A_BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "extra": ""}
# The kernel imports its installer, and gives it each `%pip` line. This one only says why not.
_NO_INSTALLER = {
    "__init__.py": "",
    "piplite.py": "",
    "cli.py": "async def get_transformed_code(_words):\n"
    "    return \"print('This site has all that the lessons need, and installs no more.')\\n\"",
}
_CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_NOT_SHIPPED = ("__pycache__", "answers.txt", "solved.json", "classroom", "cli", "katas", "pages")


def add_pyodide(folder: Path) -> None:
    """Fill a folder with Pyodide's core."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    cache = user_cache_path("war-kata", appauthor=False, ensure_exists=True)
    if not (download := cache / f"pyodide-{PYODIDE_VERSION}.tgz").exists():
        with TemporaryDirectory() as scratch:
            name = f"pyodide@{PYODIDE_VERSION}"
            run("download Pyodide", "npm", "pack", name, cwd=Path(scratch))
            write_atomically(download, Path(scratch, download.name).read_bytes())
    folder.mkdir(parents=True, exist_ok=True)
    with tarfile.open(download) as archive:
        for name in (*_CORE, "pyodide-lock.json"):
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())


def add_python(folder: Path, kernel_wheels: Path) -> None:
    """Fill a folder with all the Python that a kernel loads."""
    add_pyodide(folder)
    with TemporaryDirectory() as scratch:
        packages = Path(scratch)
        copy_installed(_NEEDED, packages)
        for wheel in kernel_wheels.glob("*.whl"):
            if wheel.name.startswith(("ipykernel", "pyodide_kernel")):
                shutil.unpack_archive(wheel, packages, "zip")
        (packages / "piplite").mkdir()
        for name, text in _NO_INSTALLER.items():
            (packages / "piplite" / name).write_text(text, encoding="utf-8")
        ignore = shutil.ignore_patterns(*_NOT_SHIPPED)
        shutil.copytree(PACKAGE, own := packages / "war_kata", ignore=ignore)
        shutil.copytree(SOLUTIONS, own / "_solutions", ignore=ignore, dirs_exist_ok=True)
        script = Path(__file__).with_name("bytecode.mjs")
        run("compile the site's Python", "node", script, folder, packages, cwd=folder)
        write_zip(folder / "packages.zip", packages)
    write_zip(folder / "nothing.zip", None)
    write_lock(folder, dict.fromkeys(KERNEL_PACKAGES, "nothing.zip") | {"war-kata": "packages.zip"})


def copy_installed(names: Iterable[str], folder: Path, skip: Iterable[str] = _UNUSED) -> None:
    """Copy pure Python packages, and all that they need, from this environment.

    So each widget's Python is the very version that its JavaScript was installed with.
    """
    waiting, seen = list(names), set(skip)
    while waiting:
        if (name := canonicalize_name(waiting.pop())) in seen:
            continue
        seen.add(name)
        package = distribution(name)
        for needed in map(Requirement, package.requires or ()):
            if not needed.marker or needed.marker.evaluate(_IN_A_BROWSER):
                waiting.append(needed.name)
        for file in package.files or ():
            is_foreign = file.parts[0] == ".." or not _NOT_RUN.isdisjoint(file.parts)
            if not is_foreign and file.suffix not in (".pyc", ".pyd", ".so"):
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(str(file.locate()), folder / file)


def write_zip(path: Path, folder: Path | None) -> None:
    """Zip a folder, with no dates, so that the same files make the same zip."""
    with ZipFile(path, "w") as archive:
        for file in sorted(folder.rglob("*")) if folder else ():
            if folder and file.is_file():
                entry = ZipInfo(file.relative_to(folder).as_posix())
                archive.writestr(entry, file.read_bytes(), ZIP_DEFLATED, compresslevel=9)


def write_lock(folder: Path, packages: dict[str, str]) -> None:
    """List only these packages, each with its file, so that nothing is sought on another host."""
    lock = json.loads((path := folder / "pyodide-lock.json").read_bytes())
    alike = {"version": "0", "install_dir": "site", "package_type": "package"}
    lock["packages"] = {
        name: alike
        | {"name": name, "file_name": file, "imports": [], "depends": []}
        | {"sha256": sha256((folder / file).read_bytes()).hexdigest()}
        for name, file in packages.items()
    }
    path.write_text(json.dumps(lock), encoding="utf-8")
