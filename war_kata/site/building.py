"""Building the static site: JupyterLite, the course, and the pages and worker that start them."""

import json
import re
import shutil
import sys
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from war_kata.rules.catalogue import PACKAGE
from war_kata.site.needs import SiteError, check_needs, run
from war_kata.site.python_bundle import KERNEL_PACKAGES, add_python
from war_kata.workspace import solution_switch
from war_kata.workspace.making import record_of, shipped_files

KERNEL = "@jupyterlite/pyodide-kernel-extension"
MARK = "course.json"  # tells a folder that this has built

_PAGES = Path(__file__).with_name("pages")
_JUPYTER = PACKAGE / "cli" / "jupyter"
_STARTUP = "/lib/python3.14/site-packages/war_kata/site/kernel/startup.py"
_WIDGETS = ("@jupyter-widgets/jupyterlab-manager", "anywidget")
_DISABLED = (
    "@jupyterlab/apputils-extension:announcements",
    "@jupyterlite/application-extension:clear-browser-data",  # Start afresh saves the work first
    "@jupyterlite/application-extension:share-file",  # a link carries none of the learner's work
)


def build(target: Path, *, shows_solutions: bool = True) -> None:
    """Build the site into a folder that is new, empty, or an earlier build."""
    _check_room(target)
    check_needs()
    try:
        target.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as scratch:
            site = _build_in(
                Path(scratch), {} if shows_solutions else {solution_switch.VARIABLE: "1"}
            )
            _remove_earlier_build(target)
            shutil.copytree(site, target, dirs_exist_ok=True)
    except OSError as error:
        raise SiteError(
            f"I cannot write to {error.filename or target}: {error.strerror}."
        ) from error


def add_jupyterlite(scratch: Path, extensions: list[Path], config: dict[str, Any]) -> Path:
    """Build JupyterLite itself, with its kernel and some extensions, and return its folder."""
    extensions = [extension(KERNEL), *extensions]
    how = {"federated_extensions": list(map(str, extensions)), "ignore_sys_prefix": True}
    settings = {"jupyter-lite-schema-version": 0, "jupyter-config-data": config}
    _write_json(scratch / "jupyter_lite_config.json", {"LiteBuildConfig": how})
    _write_json(scratch / "jupyter-lite.json", settings)
    flags = ("--apps=lab", "--no-sourcemaps", "--no-unused-shared-packages", "--output-dir=site")
    run("build JupyterLite", sys.executable, "-m", "jupyterlite_core", "build", *flags, cwd=scratch)
    return scratch / "site"


def extension(name: str) -> Path:
    """Find an installed extension of JupyterLab."""
    from jupyter_core.paths import jupyter_path

    folders = [f"{sys.prefix}/share/jupyter/labextensions", *jupyter_path("labextensions")]
    for folder in folders:
        if Path(folder, name, "package.json").exists():
            return Path(folder, name)
    raise SiteError(f"The site needs JupyterLab's extension {name}. Install War Kata again.")


def seal(site: Path) -> None:
    """Give the service worker each file's hash. By those, a browser notices a new build."""
    worker = site / "service-worker.js"
    hashes = {
        path.relative_to(site).as_posix(): b64encode(sha256(path.read_bytes()).digest()).decode()
        for path in sorted(site.rglob("*"))
        if path.is_file() and path != worker and not path.name.startswith(".")
    }
    script = (_PAGES / worker.name).read_text(encoding="utf-8")
    worker.write_text(f"const FILES = {json.dumps(hashes)};\n{script}", encoding="utf-8")


def _build_in(scratch: Path, switches: dict[str, str]) -> Path:
    files = shipped_files(in_browser=True)
    course = sha256(json.dumps(files).encode()).hexdigest()[:16]
    files |= {".war-kata/start.json": record_of(files), ".war-kata/course": course}
    overrides = json.loads((_JUPYTER / "labconfig/default_setting_overrides.json").read_bytes())
    overrides["@jupyterlab/notebook-extension:tracker"]["kernelShutdown"] = True
    _write_json(scratch / "overrides.json", overrides)
    extensions = [*map(extension, _WIDGETS), _JUPYTER / "labextensions" / "war-kata"]
    site = add_jupyterlite(scratch, extensions, _config(switches | {"WAR_KATA_COURSE": course}))

    add_python(site / "pyodide", extension(KERNEL) / "static" / "pypi")
    _write_json(site / MARK, files)
    (site / "service-worker.js").rename(site / "jupyterlite-worker.js")  # ours imports it
    theirs = (site / "lab" / "index.html").read_text(encoding="utf-8")
    [bundle] = re.findall(r'id="jupyter-lite-main"[^>]*href="([^"]+)"', theirs)
    page = (_PAGES / "lab.html").read_text(encoding="utf-8").replace("BUNDLE", bundle)
    (site / "lab" / "index.html").write_text(page, encoding="utf-8")
    for name in ("index.html", "site.js"):
        shutil.copyfile(_PAGES / name, site / name)
    for font in site.glob("build/fa-*"):
        if font.suffix != ".woff2":  # which every browser that has WebAssembly takes
            font.unlink()
    (site / ".nojekyll").touch()  # or GitHub Pages may leave files out
    seal(site)
    return site


def _config(variables: dict[str, str]) -> dict[str, Any]:
    kernel = {
        "pyodideUrl": "./pyodide/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "packages": [*KERNEL_PACKAGES, "war-kata"],
            "env": {"HOME": "/home/pyodide", "PYTHONSTARTUP": _STARTUP} | variables,
        },
    }
    return {
        "appName": "War Kata",
        "exposeAppInBrowser": True,
        "contentsStorageName": "war-kata",  # learners' work is under this name, so it must stay
        "contentsStorageDrivers": ["asyncStorage"],
        "enableMemoryStorage": True,
        "workspacesStorageDrivers": ["memoryStorageDriver"],  # each restored tab is a whole Python
        "disabledExtensions": _DISABLED,
        "litePluginSettings": {f"{KERNEL}:kernel": kernel},
    }


def _check_room(target: Path) -> None:
    if target.exists() and not target.is_dir():
        raise SiteError(f"{target} is a file. Name a folder, which need not exist yet.")
    if target.is_relative_to(PACKAGE):
        raise SiteError(f"{target} is inside War Kata's package. Name a folder elsewhere.")
    names = {path.name for path in target.glob("*") if not path.name.startswith(".")}
    if names and not {MARK, "service-worker.js"} <= names:
        raise SiteError(f"{target} has other files in it. Name a new folder, or an earlier build.")


def _remove_earlier_build(target: Path) -> None:
    """Remove only what its worker lists, since a teacher may have put files beside those."""
    if (worker := target / "service-worker.js").exists():
        first = worker.read_text(encoding="utf-8").partition("\n")[0]
        for name in re.findall(r'"([^"]+)": ', first):
            if (path := (target / name).resolve()).is_relative_to(target.resolve()):
                path.unlink(missing_ok=True)


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value), encoding="utf-8")
