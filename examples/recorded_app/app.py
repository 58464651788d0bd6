"""An app that writes new text every time: it asks any OpenAI-compatible server."""

import os

import httpx

POLICY = "Items can be returned within 30 days. Refunds take 5 business days."


def reply_to(question):
    response = httpx.post(
        os.environ.get("APP_LLM_URL", "http://localhost:11434/v1") + "/chat/completions",
        headers={"Authorization": f"Bearer {os.environ.get('APP_LLM_KEY', 'none')}"},
        json={
            "model": os.environ.get("APP_LLM_MODEL", "llama3.2"),
            "messages": [
                {"role": "system", "content": f"Answer from this policy alone: {POLICY}"},
                {"role": "user", "content": question},
            ],
        },
        timeout=60,
    )
    return response.raise_for_status().json()["choices"][0]["message"]["content"]
