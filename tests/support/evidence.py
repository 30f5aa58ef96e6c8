"""Operation outcomes with a given evidence."""


def record(evidence, key="mail/send", result="succeeded", **changes):
    capability, operation = key.split("/")
    return {
        "type": "operation_outcome",
        "id": "e1",
        "parentId": None,
        "timestamp": "2026-08-12T12:00:00.000Z",
        "operationId": f"{key}/1",
        "capability": capability,
        "operation": operation,
        "result": result,
        "durationMs": 12,
        "evidence": evidence,
    } | changes
