"""The base of all that is stored as JSON."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Unknown keys are ignored, so that a later release can add some within one format."""

    model_config = ConfigDict(frozen=True, ser_json_inf_nan="strings")
