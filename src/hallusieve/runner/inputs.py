"""The files and models that a run's settings name, and what they hold now."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from hallusieve.backends.checkpoints import Checkpoint
from hallusieve.backends.model_files import CONFIG
from hallusieve.catalog import declared, names, resolved
from hallusieve.data.recordings import all_recordings
from hallusieve.errors import HallusieveError
from hallusieve.grounding.shipped import checker_file
from hallusieve.grounding.tensors import read_manifest
from hallusieve.records import Config
from hallusieve.text.hashing import digest, file_digest

# These say where results go, and not what is read.
_OUTPUTS = ("paths", "logger", "sweep", "export")
_MODEL_KEYS = ("checkpoint", "backbone", "trained")
# Any setting may name an input file. A folder is taken for an input only under these keys.
_FOLDER_KEYS = ("path", "weights", "fit_on")


def sections(config: Config) -> Iterator[tuple[str, Config]]:
    """Each group of settings at any depth, with its dotted key."""

    def walk(key: str, value: Any) -> Iterator[tuple[str, Config]]:
        if isinstance(value, list):
            for each in value:
                yield from walk(key, each)
        elif isinstance(value, Mapping):
            yield key, value
            for name, each in value.items():
                yield from walk(f"{key}.{name}".lstrip("."), each)

    return walk("", {key: value for key, value in config.items() if key not in _OUTPUTS})


def named_dataset(name: str, config: Config) -> Config:
    """A data set's file that also sets other sections holds its own under `dataset`."""
    declaration = declared("dataset", name)
    return resolved(declaration.get("dataset", declaration), config)


def input_hashes(config: Config) -> dict[str, str]:
    """By content, so that a copied or touched file is the same input."""
    datasets = [config["dataset"]]
    if isinstance(fit_on := config["evaluation"]["fit_on"], dict):
        datasets.append(fit_on)
    elif fit_on in names("dataset"):
        datasets.append(named_dataset(fit_on, config))
    dataset_names = [str(each.get("name")) for each in datasets]

    paths: dict[str, Path] = {}
    hashes = {}
    if config["matrices"]:
        paths = {f"{config['matrices']}/{n}": Path(config["matrices"], n) for n in dataset_names}
    for _, section in sections({**config, "datasets": datasets}):
        if not config["matrices"]:
            paths |= _under_data(section, dataset_names)
        for key, text in _texts(section):
            # Most texts are no path, and some are not even a possible one.
            with suppress(OSError, ValueError, RuntimeError, HallusieveError):
                path = Path(text).expanduser()
                if path.is_file() or (key in _FOLDER_KEYS and path.is_dir()):
                    paths.setdefault(text, path)
                elif key in _MODEL_KEYS and path.is_dir():
                    hashes[text] = Checkpoint(text).identity
    for name, path in paths.items():
        # The job itself says what is wrong with its input.
        with suppress(OSError):
            hashes[name] = _content_hash(path.expanduser())
    return dict(sorted(hashes.items()))


def hub_models(config: Config) -> Iterator[tuple[str, str]]:
    """The key of each section that may name a model on the hub, and the model as ID[@REVISION]."""
    for key, section in sections(config):
        if section.get("_target_") == "hallusieve.methods.halluformer.HalluFormer":
            section = _word_design(section.get("weights"))
        source, revision = (
            section.get("checkpoint", section.get("backbone")),
            section.get("revision"),
        )
        if isinstance(source, str) and not Path(source).expanduser().is_dir():
            yield key, f"{source}@{revision}" if revision else source


def cached_commit(model: str) -> str | None:
    """The commit at which this machine would load the model. The hub is not asked."""
    from huggingface_hub import try_to_load_from_cache

    repository, _, revision = model.partition("@")
    with suppress(ValueError):
        config = try_to_load_from_cache(repository, CONFIG, revision=revision or None)
        if isinstance(config, str):
            return Path(config).parent.name
    return None


def _word_design(weights: str | None) -> Config:
    """Read without PyTorch. The method itself says what is wrong with its file."""
    with suppress(HallusieveError, KeyError):
        return read_manifest(checker_file(weights))["design"]
    return {}


def _texts(section: Config) -> Iterator[tuple[str, str]]:
    for key, value in section.items():
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, str) and each and key not in ("name", "note"):
                yield key, each


def _under_data(section: Config, datasets: list[str]) -> dict[str, Path]:
    """What a section reads below its `data` folder, by names that hold on any machine."""
    if not (isinstance(data := section.get("data"), str) and data):
        return {}
    if section.get("_target_") == "hallusieve.sampling.recorded.RecordedSampler":
        own = (each for each in all_recordings() if each.model == section.get("model"))
        read = [f"recorded/{each.file}" for each in own if each.dataset in datasets]
    else:
        read = [str(section.get("path") or section.get("folder") or ".")]
    return {name: Path(data, Path(name).expanduser()) for name in read}


def _content_hash(path: Path) -> str:
    if path.is_dir():
        visible = (each for each in path.glob("[!.]*") if each.name != "__pycache__")
        return digest({each.name: _content_hash(each) for each in visible if each.exists()})
    # A pipe can be read only once, and that is for the job.
    if not path.is_file():
        raise FileNotFoundError(path)
    status = path.stat()
    return _file_hash(path.resolve(), status.st_size, status.st_mtime_ns, status.st_ctime_ns)


@cache
def _file_hash(path: Path, *_state: int) -> str:
    """The jobs of a sweep share most of their files."""
    return file_digest(path)
