import re
import tomllib

from pydantic import TypeAdapter

from rules_engine.corpus import files
from tests.hosting import ROOT

PAGE = (ROOT / "docs/manual/adding.md").read_text("utf-8")


def example(heading):
    found = re.search(rf"## {heading}\n.*?```toml\n(.*?)```", PAGE, re.DOTALL)
    return tomllib.loads(found[1])


def test_the_examples_are_well_formed():
    assert files.WitnessFile(**example("A witness")).work.date == "1674"
    statements, rules = example("statements.toml"), example("rules.toml")
    said = TypeAdapter(dict[str, files.TestimonyEntry]).validate_python(statements)
    low = TypeAdapter(dict[str, files.RuleEntry]).validate_python(rules)["low"]
    assert said["foster-1914"].says["12"].supports[0] in low.readings


def test_every_key_is_explained():
    shapes = [each for each in vars(files).values() if getattr(each, "model_fields", None)]
    keys = {key for shape in shapes for key in shape.model_fields}
    assert [
        key for key in sorted(keys) if not re.search(rf"(?m)(^|[`.\[ ]){key}[`.\] ]", PAGE)
    ] == []
