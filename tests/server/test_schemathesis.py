"""Requests made up from /openapi.json, well-formed and not."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from dicehall.table.questions import QUESTIONS, TABLE_QUESTIONS
from tests.server.running import bearer


@pytest.mark.parametrize("examples", [5, pytest.param(150, marks=pytest.mark.slow)])
@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
def test_every_request_gets_an_answer_of_the_promised_shape(hall, mode, examples):
    schema = schemathesis.openapi.from_url(f"{hall.url}/openapi.json")
    table = hall.table(seats=[{"name": "Ada"}, {"name": "Bo", "shared": True}], cheating={})
    campaign = hall.http.post("/api/campaigns", json={"name": "The ford", "people": [{"name": "Ada"}]}).json()
    tokens = [table["host_token"], *table["tokens"], campaign["host_token"]]
    statuses = set()

    for result in schema.get_all_operations():
        operation = result.ok()
        if not (operation.body or (operation.path_parameters and mode.is_positive)):
            continue
        questions = sorted(TABLE_QUESTIONS if "{table_id}" in operation.path else QUESTIONS)

        @settings(
            max_examples=examples,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode), st.sampled_from([*questions, None]))
        def check(case, question):
            # Made-up ids and names would nearly all stop at the door.
            if question:
                real = {"table_id": table["id"], "campaign_id": campaign["id"], "question": question}
                case.path_parameters = {name: real[name] for name in case.path_parameters or {}}
            headers = bearer(",".join(tokens))
            checks = [not_a_server_error, response_schema_conformance]
            statuses.add(case.call_and_validate(headers=headers, checks=checks).status_code)

        check()

    assert {404, 422} <= statuses
    assert 200 in statuses or not mode.is_positive, "some get past the door"
