"""The doctor's checks of Jupyter: the kernel that a lesson gets, and whether widgets can show."""

import json
import os
import shutil
import site
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import ipywidgets
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_core.paths import jupyter_config_path, jupyter_path
from jupyterlab.commands import get_app_dir
from jupyterlab_server.config import get_federated_extensions, get_page_config

from war_kata.cli.brackets import bracket_fault
from war_kata.cli.doctor_findings import Finding
from war_kata.cli.shell import python_command, quoted

KERNEL = "python3"

_APP_SETTINGS = Path(get_app_dir(), "settings")
_MANAGER = "@jupyter-widgets/jupyterlab-manager"
_OURS = "war-kata"
_EXTENSIONS = {_MANAGER: "jupyterlab_widgets", "anywidget": "anywidget"}  # and who installs each
# Jupyter takes these to mean the Python that it is running on.
_OWN_PYTHON = ("python", "python3", "python{}.{}".format(*sys.version_info))


def kernels(notebooks: Sequence[Path]) -> Iterator[Finding]:
    """See that each lesson's kernel is this environment's."""
    manager = KernelSpecManager()
    chosen = manager.find_kernel_specs().get(KERNEL)
    for folder in (Path(place, KERNEL) for place in manager.kernel_dirs):
        if (folder / "kernel.json").is_file() and (python := _other_python(folder)):
            if str(folder) == chosen:
                text = f"The {KERNEL} kernel is from another environment: it runs {python}"
                fix = f"Delete the folder {folder}, which sets that kernel up. Then run `war-kata`."
                yield Finding("fault", text, fix)
                break
            text = f"A {KERNEL} kernel from another environment, {python}, is set up in {folder}"
            fix = "Open the course with `war-kata`, which passes it over, or delete that folder."
            yield Finding("warning", text, fix)
    else:
        yield Finding("well", f"The {KERNEL} kernel is this environment's.")

    for notebook in notebooks:
        name = _kernel_of(notebook)
        place = manager.find_kernel_specs().get(name) if name != KERNEL else None
        if place and (python := _other_python(Path(place))):
            yield Finding(
                "fault",
                f"{notebook.name} uses the kernel {name}, from another environment: {python}",
                'Open it, choose Kernel > Change Kernel, pick "Python 3 (ipykernel)", and save.',
            )


def widgets() -> Iterator[Finding]:
    """See that JupyterLab has the extensions that draw widgets, and that they are switched on."""
    faults = [fault] if (fault := bracket_fault()) else list(_extension_faults())
    yield from faults or [Finding("well", "JupyterLab can show widgets.")]
    other = shutil.which("jupyter-lab")
    schemes = (sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"))
    ours = [Path(sysconfig.get_path("scripts", scheme)).resolve() for scheme in schemes]
    if other and Path(other).resolve().parent not in ours[: 1 + bool(site.ENABLE_USER_SITE)]:
        yield Finding(
            "warning",
            f"`jupyter lab` would start {other}, which is from another environment. "
            "It may have neither War Kata nor its widgets.",
            "Open the course with `war-kata`. On a hub, ask for War Kata to be installed in the "
            "environment that runs JupyterLab.",
        )


def _extension_faults() -> Iterator[Finding]:
    places = jupyter_path("labextensions")
    try:
        installed = get_federated_extensions(places)
        settings = get_page_config(places, str(_APP_SETTINGS))
    except (OSError, ValueError, LookupError) as error:
        text = f"Widgets cannot be shown, because JupyterLab cannot read its settings: {error}"
        yield Finding("fault", text, f"Mend or delete {_settings_files()}")
        return
    disabled = {name.split(":")[0] for name in settings.get("disabledExtensions", [])}
    again = "Then stop JupyterLab, and start it again."
    lessons = "Lessons will not save by themselves or open alive, since JupyterLab's extension"
    if _OURS in disabled:
        fix = f'Take it out of "disabledExtensions" in {_settings_files(_OURS)}\n{again}'
        yield Finding("fault", f"{lessons} {_OURS} is switched off.", fix)
    elif _OURS not in installed:
        text = f"{lessons} {_OURS} is missing."
        yield Finding("warning", text, "Open the course with `war-kata`, which brings its own.")
    for name, package in _EXTENSIONS.items():
        problem = f"Widgets cannot be shown, because JupyterLab's extension {name} is"
        install = python_command("pip", "install", "--force-reinstall", "--no-deps", "-U", package)
        if name not in installed:
            yield Finding("fault", f"{problem} missing.", f"Run: {install}\n{again}")
        elif name in disabled:
            fix = f'Take it out of "disabledExtensions" in {_settings_files(name)}\n{again}'
            yield Finding("fault", f"{problem} switched off.", fix)
        elif name == _MANAGER and not _suits_ipywidgets(installed[name]["version"]):
            text = f"{problem} too old for ipywidgets {ipywidgets.__version__}."
            fix = f"Delete the folder {installed[name]['ext_path']}, and run: {install}\n{again}"
            yield Finding("fault", text, fix)


def _settings_files(mention: str = "") -> str:
    """Name the files of JupyterLab's settings that have some text in them."""
    folders = [Path(folder, "labconfig") for folder in jupyter_config_path()]
    paths = [folder / "page_config.json" for folder in (*folders, _APP_SETTINGS)]
    found = [p for p in paths if os.access(p, os.R_OK) and mention.encode() in p.read_bytes()]
    return " and ".join(map(str, found)) or "page_config.json"


def _suits_ipywidgets(version: str) -> bool:
    return int(version.split(".")[0]) >= 5  # ipywidgets 8 came with version 5 of its extension


def _kernel_of(notebook: Path) -> str:
    with suppress(OSError, ValueError, LookupError, TypeError):
        return str(json.loads(notebook.read_bytes())["metadata"]["kernelspec"]["name"]).lower()
    return KERNEL


def _other_python(kernel: Path) -> str:
    """Return the program that a kernel runs, unless it is this environment's Python."""
    try:
        program: str = json.loads((kernel / "kernel.json").read_bytes())["argv"][0]
    except (OSError, ValueError, LookupError, TypeError):
        return "nothing, since its kernel.json is damaged"
    if program in _OWN_PYTHON:
        return ""
    with suppress(OSError, subprocess.TimeoutExpired):
        # Environments link to one program, so only that program can say which it belongs to.
        ask = [program, "-c", "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.prefix))"]
        done = subprocess.run(ask, stdin=subprocess.DEVNULL, capture_output=True, timeout=10)
        if done.stdout and Path(os.fsdecode(done.stdout)).samefile(sys.prefix):
            return ""
    return quoted(program)
