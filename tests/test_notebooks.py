import json
from pathlib import Path

import nbformat
import pytest
from jupyter_client import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient

FOLDER = Path(__file__).parents[1] / "notebooks"


@pytest.fixture(scope="module")
def kernel():
    """One for all notebooks, which saves their imports. The first notebook starts it."""
    manager = AsyncKernelManager()
    yield manager
    if manager.has_kernel:
        run_sync(manager.shutdown_kernel)(now=True)


@pytest.mark.parametrize(
    ("name", "shows"),
    [
        # First, since its figure must show although pyplot has drawn nothing yet.
        ("evaluate_a_frame", "image/png"),
        ("one_question", "'source': 'verifier'"),
        ("ceiling_and_budget", "image/png"),
        ("compare_ablations", "Means over seed (0, 1)"),
        pytest.param("grounded_checker", "contradicted: 90", marks=pytest.mark.downloads),
    ],
)
def test_notebooks_run(kernel, name, shows):
    notebook = nbformat.read(FOLDER / f"{name}.ipynb", as_version=4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell("%reset -f"))
    client = NotebookClient(notebook, kernel, timeout=600, resources={"metadata": {"path": FOLDER}})
    client.execute()
    client.kc.stop_channels()
    assert shows in json.dumps([cell.get("outputs") for cell in notebook.cells])
