"""Runs the official validator on many small cases, without starting it anew for each.

Each line of input is the JSON list of its arguments. Each line of output is what it reported.
"""

import json
import sys

from udtools.argparser import parse_args_validator
from udtools.state import State
from udtools.validator import Validator

validator = None
for line in sys.stdin:
    args = parse_args_validator(json.loads(line))
    if validator is None:
        validator = Validator(args=args, output=None)
    validator.lang, validator.level = args.lang, args.level
    validator.check_coref = args.check_coref
    # Reading any DEPS adds this relation to the table, for the rest of the process.
    validator.data.udeprel.discard("ref")
    state = State()
    crashed_at = None
    try:
        validator.validate_files(args.input, state)
    except Exception:
        crashed_at = state.comment_start_line
    incidents = [
        {
            "file": incident.filename,
            "line": incident.lineno,
            "code": incident.testid,
            "severity": "error" if incident.is_error() else "warning",
        }
        for incident in state.error_tracker
    ]
    print(json.dumps({"incidents": incidents, "crashedAt": crashed_at}))
