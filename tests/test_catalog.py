import pytest
from hydra import compose, initialize_config_dir
from omegaconf import OmegaConf

from hallusieve.catalog import declared, names
from hallusieve.files.paths import conf_folder


@pytest.mark.parametrize("group", ["judge", "method"])
def test_a_name_means_the_same_in_python_as_in_hydra(group):
    with initialize_config_dir(str(conf_folder()), version_base="1.3"):
        for name in names(group):
            composed = OmegaConf.to_container(compose(f"{group}/{name}"))[group]
            assert declared(group, name) == composed
