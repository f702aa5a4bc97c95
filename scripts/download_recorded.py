"""Download the recorded generations into FOLDER/recorded and check their SHA-256."""

import argparse
import sys
from pathlib import Path

from hallusieve.data.recordings import all_recordings, download
from hallusieve.errors import HallusieveError

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder that HALLUSIEVE_DATA names")
    folder = parser.parse_args().folder / "recorded"
    try:
        for recording in all_recordings():
            print(download(recording, folder))
    except HallusieveError as error:
        sys.exit(f"error: {error}")
