"""Hugging Face checkpoints, on the hub or in a folder: their identity, and loading them."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from hallusieve.errors import HallusieveError, first_line
from hallusieve.text.hashing import digest, file_digest

_MODEL_FILES = {".json", ".safetensors", ".bin", ".model", ".spm", ".txt", ".jinja"}
_LARGEST_FILE_TO_HASH = 2**30


class Checkpoint:
    def __init__(self, source: str, revision: str | None = None) -> None:
        self.source = str(source)
        self.revision = revision
        self._is_local = Path(self.source).expanduser().is_dir()

    @cached_property
    def identity(self) -> str:
        """Changes whenever the weights, tokenizer or chat template do. Loads no model."""
        folder = self._config_file.parent
        if not self._is_local:
            return f"{self.source}@{folder.name}"
        files = sorted(file for file in folder.iterdir() if file.suffix in _MODEL_FILES)
        return digest([(file.name, _file_identity(file)) for file in files])

    def settings(self) -> dict[str, Any]:
        """The contents of config.json, read without importing Transformers."""
        config_file = self._config_file
        with self._plain_errors():
            return json.loads(config_file.read_text(encoding="utf-8"))

    @property
    def model_type(self) -> str:
        return str(self.settings().get("model_type", ""))

    def config(self) -> Any:
        return self._load("AutoConfig")

    def tokenizer(self) -> Any:
        return self._load("AutoTokenizer")

    def model(self, auto_class: str, untrained: tuple[str, ...] = (), **options: Any) -> Any:
        """Load through a Transformers Auto class. Only weights under `untrained` may be missing."""
        model, report = self._load(auto_class, output_loading_info=True, **options)
        if missing := sorted(
            key for key in report["missing_keys"] if not key.startswith(untrained)
        ):
            raise HallusieveError(
                f"{self.source} is not a trained {type(model).__name__}: it has no weights for "
                f"{missing[0]}. Choose a checkpoint that was trained for this task."
            )
        return model.eval()

    def _load(self, auto_class: str, **options: Any) -> Any:
        import transformers

        _quieten_transformers()
        folder = self._config_file.parent
        # A hub snapshot is named by its commit: load the very revision that `identity` names.
        source, revision = (str(folder), None) if self._is_local else (self.source, folder.name)
        with self._plain_errors():
            return getattr(transformers, auto_class).from_pretrained(
                source, revision=revision, trust_remote_code=False, **options
            )

    @cached_property
    def _config_file(self) -> Path:
        """From the revision already downloaded if there is one, so that reruns need no network."""
        if self._is_local or self.source.startswith(("/", ".", "~")):
            file = Path(self.source).expanduser() / "config.json"
            if not file.is_file():
                raise HallusieveError(
                    f"There is no {file}. Give a folder written by save_pretrained, "
                    "or a Hugging Face model id."
                )
            return file

        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        with self._plain_errors():
            cached = try_to_load_from_cache(self.source, "config.json", revision=self.revision)
            if isinstance(cached, str):
                return Path(cached)
            return Path(hf_hub_download(self.source, "config.json", revision=self.revision))

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        # Hub clients, tokenizers and weight readers share no narrower base class.
        except Exception as error:
            raise HallusieveError(self._advice(error)) from error

    def _advice(self, error: Exception) -> str:
        from huggingface_hub.errors import GatedRepoError

        if isinstance(error, GatedRepoError) or isinstance(error.__cause__, GatedRepoError):
            return (
                f"The model {self.source} is gated. Accept its terms at "
                f"https://huggingface.co/{self.source}, then run `hf auth login` or set HF_TOKEN."
            )
        if self._is_local:
            return f"Cannot load the model in {self.source}: {first_line(error)}"
        return (
            f"Cannot get the model {self.source} ({first_line(error)[:200]}). Check its name and "
            "your connection; if it is gated or private, accept its terms and run "
            "`hf auth login`. A local folder works in place of the name."
        )


def _quieten_transformers() -> None:
    """Its reports and its bar for reading weights would cut through ours. Downloads keep theirs."""
    from huggingface_hub.utils import are_progress_bars_disabled, enable_progress_bars
    from transformers import logging

    logging.set_verbosity_error()
    if not are_progress_bars_disabled():
        logging.disable_progress_bar()
        enable_progress_bars()


def _file_identity(file: Path) -> object:
    status = file.stat()
    if status.st_size <= _LARGEST_FILE_TO_HASH:
        return file_digest(file)
    # Hashing a large model would take minutes on every run. No rewrite keeps the change time.
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns
