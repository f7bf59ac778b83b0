"""Finds a model's own words in what a trainer hands to a reward."""

import re
from collections.abc import Mapping

_THOUGHTS = ("reasoning_content", "reasoning", "thinking")


def text_of(response: object) -> str | bytes:
    """The words of a text, a message, a conversation or a list of content parts."""
    if isinstance(response, str | bytes):
        return response
    if isinstance(response, Mapping):
        if response.get("type") in ("reasoning", "thinking"):
            return ""
        return text_of(response.get("content", response.get("text")))
    parts = response.tolist() if hasattr(response, "tolist") else response
    if not isinstance(parts, list | tuple):
        return ""
    messages = [part for part in parts if isinstance(part, Mapping) and "role" in part]
    if messages:
        return text_of(next((m for m in reversed(messages) if m["role"] == "assistant"), None))
    return "".join(text for text in map(text_of, parts) if isinstance(text, str))


def has_thoughts_apart(response: object) -> bool:
    """Whether a parser has moved the last message's thinking into a field or a part of its own."""
    if isinstance(response, Mapping):
        in_field = any(response.get(key) is not None for key in _THOUGHTS)
        is_part = response.get("type") in _THOUGHTS
        return in_field or is_part or has_thoughts_apart(response.get("content"))
    parts = response if isinstance(response, list | tuple) else ()
    own = [part for part in parts if isinstance(part, Mapping) and part.get("role") == "assistant"]
    return any(map(has_thoughts_apart, own[-1:] or parts))


def behind(tags: str, text: str | bytes) -> str | bytes:
    return tags + text if isinstance(text, str) else tags.encode() + text


def opens_thinking(prompt: object) -> bool:
    text = text_of(prompt[-1:]) if isinstance(prompt, list) else prompt
    return isinstance(text, str) and text[-64:].rstrip().endswith("<think>")


def after_prompt(query: object, prompt: object) -> str | bytes:
    text = text_of(query)
    if not isinstance(text, str) or not isinstance(prompt, str):
        return text
    if text.startswith(prompt):
        return text[len(prompt) :]
    # Decoding may add special tokens or change spaces, so look for the prompt's last characters.
    ending = r"\s*".join(map(re.escape, "".join(prompt.split())[-24:]))
    parts = re.split(ending, text, maxsplit=len(re.findall(ending, prompt))) if ending else [text]
    return parts[-1] if len(parts) > 1 else text[len(prompt.strip()) :]
