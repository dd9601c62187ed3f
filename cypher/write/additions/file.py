"""Users' additions as JSON, and the files that hold those which have no place in the graph."""

import json
import math
from itertools import count
from typing import Any

import msgspec

from ....common.files import write_atomically
from ....common.home import corpus_folder
from ....common.progress import say
from ...corpora import now
from ...database import Run
from .finding import Additions

ADDITIONS = "additions-*.json"


def save(corpus: str, additions: Additions) -> None:
    """Returns only once they are on the disk."""
    if not additions:
        return
    folder, content = corpus_folder(corpus), encode(additions)
    # A write that was cut short may have saved the same.
    path = next((path for path in folder.glob(ADDITIONS) if path.read_bytes() == content), None)
    if path is None:
        names = (folder / f"additions-{now()[:10]}-{number}.json" for number in count(1))
        path = next(name for name in names if not name.exists())
        write_atomically(path, content, durable=True)
    say(
        f"Saved {len(additions):,} of your additions to {corpus!r}, which cannot stay in the graph, as {path}"
    )


def encode(additions: Additions) -> bytes:
    return json.dumps(_plain(additions), ensure_ascii=False, indent=2).encode() + b"\n"


def decode(content: bytes, run: Run) -> Additions:
    additions = msgspec.json.decode(content, type=Additions)
    for properties in (on.added_properties for on in (*additions.nodes, *additions.relationships)):
        properties.update({key: _typed(value, run) for key, value in properties.items()})
    return additions


def _plain(value: Any) -> Any:
    """A property cannot be a map, so a map stands for each type of value that JSON lacks."""
    from neo4j import spatial, time

    match value:
        case msgspec.Struct():
            return {key: _plain(getattr(value, key)) for key in value.__struct_fields__}
        case dict():
            return {key: _plain(item) for key, item in sorted(value.items())}
        case spatial.Point():
            return {"type": type(value).__name__, "value": list(value)}
        case time.Duration():
            parts = {part: getattr(value, part) for part in ("months", "days", "seconds", "nanoseconds")}
            return {"type": "Duration", "value": parts}
        case time.Date() | time.Time() | time.DateTime():
            zone = getattr(getattr(value, "tzinfo", None), "zone", None)
            return {"type": type(value).__name__, "value": value.iso_format()} | (
                {"zone": zone} if zone else {}
            )
        case list():
            return [_plain(item) for item in value]
        case bytes() | bytearray():
            return {"type": "Bytes", "value": value.hex()}
        case float() if not math.isfinite(value):
            return {"type": "Float", "value": str(value)}
        case str() | int() | float():
            return value
    return {"type": type(value).__name__, "value": str(value)}


def _typed(value: Any, run: Run) -> Any:
    from neo4j import spatial, time

    match value:
        case list():
            return [_typed(item, run) for item in value]
        case {"type": "CartesianPoint" | "WGS84Point" as kind, "value": coordinates}:
            return getattr(spatial, kind)(coordinates)
        case {"type": "Duration", "value": parts}:
            return time.Duration(**parts)
        case {"type": "DateTime", "value": text, "zone": zone}:
            # The driver's times do not work with the standard library's zones.
            cypher = "RETURN datetime({datetime: datetime($text), timezone: $zone}) AS time"
            return run(cypher, text=text, zone=zone)[0]["time"]
        case {"type": "Date" | "Time" | "DateTime" as kind, "value": text}:
            return getattr(time, kind).from_iso_format(text)
        case {"type": "Bytes", "value": text}:
            return bytes.fromhex(text)
        case {"type": "Float", "value": text}:
            return float(text)
        case {"value": text}:
            return text
    return value
