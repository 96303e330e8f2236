"""Fetches a Piper voice: fetch_voice.py PATH_IN_REPOSITORY FOLDER. `hanoi voice` runs it."""

import sys
import tempfile
from pathlib import Path

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

NO_SUCH_VOICE = 3


def fetch(voice: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as partial:
        for name in (voice + ".onnx.json", voice + ".onnx"):
            target = folder / Path(name).name
            if not target.exists():
                Path(hf_hub_download("rhasspy/piper-voices", name, local_dir=partial)).replace(target)


try:
    fetch(sys.argv[1], Path(sys.argv[2]))
except LocalEntryNotFoundError:
    sys.exit("the server gave no answer, or refused")
except HfHubHTTPError as error:
    if error.response.status_code != 404:
        raise
    sys.exit(NO_SUCH_VOICE)
