"""One exchange, as each tool exports it. The last row of an export holds the answer."""

import json

ASKED, FACT, SAID = "When does the shop open?", "The shop opens at 9.", "It opens at 11."
USER = {"role": "user", "content": ASKED}
REPLY = {"role": "assistant", "content": SAID}
SYSTEM = {"role": "system", "content": FACT}
CALL = {"role": "assistant", "content": None, "tool_calls": [{"id": "c", "type": "function"}]}
TOOL_CHAT = [USER, CALL, {"role": "tool", "tool_call_id": "c", "content": FACT}]
COMPLETION = {"model": "m", "choices": [{"index": 0, "message": REPLY, "finish_reason": "stop"}]}


def text(words, kind="text"):
    return [{"type": kind, "text": words}]


def parts(role, **part):
    return {"role": role, "parts": [{"type": "text"} | part]}


def serialised(kind, **fields):
    return {"lc": 1, "type": "constructor", "id": ["langchain", "schema", kind], "kwargs": fields}


def otlp(*spans):
    def pairs(attributes):
        return [{"key": key, "value": {"stringValue": value}} for key, value in attributes.items()]

    listed = [{"traceId": "t", "spanId": "s", "attributes": pairs(span)} for span in spans]
    resource = {"attributes": pairs({"service.name": "shop"})}
    return {"resourceSpans": [{"resource": resource, "scopeSpans": [{"spans": listed}]}]}


ANTHROPIC_REPLY = {"type": "message", "role": "assistant", "content": text(SAID)}
ANTHROPIC_TOOLS = [
    USER,
    {"role": "assistant", "content": [*text("I guess 11."), {"type": "tool_use", "input": {}}]},
    {"role": "user", "content": [{"type": "tool_result", "content": text(FACT)}]},
]
RESPONSE_ITEMS = [
    {"type": "reasoning", "summary": [], "content": text("Say 11.", "reasoning_text")},
    {"type": "message", "role": "assistant", "content": text(SAID, "output_text")},
]
SPAN_MESSAGES = {
    "gen_ai.input.messages": json.dumps(
        [
            parts("user", content=ASKED),
            parts("assistant", type="tool_call", name="hours", arguments={}),
            parts("tool", type="tool_call_response", response=FACT),
        ]
    ),
    "gen_ai.output.messages": json.dumps([parts("assistant", content=SAID)]),
}
RETRIEVER = {"openinference.span.kind": "RETRIEVER", "input.value": ASKED}
CHAIN = {"openinference.span.kind": "CHAIN", "input.value": ASKED, "output.value": SAID}
DOCUMENT = {"page_content": FACT, "metadata": {}, "type": "Document"}

EXPORTS = {
    "openai tools": [{"messages": [*TOOL_CHAT, REPLY]}],
    "openai pair": [{"request": {"model": "m", "messages": TOOL_CHAT}, "response": COMPLETION}],
    "openai merged": [{"messages": TOOL_CHAT, **COMPLETION}],
    "openai batch": [
        {
            "custom_id": "a",
            "body": {"model": "m", "messages": [SYSTEM, USER]},
            "response": {"status_code": 200, "body": COMPLETION},
        }
    ],
    "responses": [
        {
            "input": [
                USER,
                {"type": "function_call", "call_id": "c", "arguments": "{}"},
                {"type": "function_call_output", "call_id": "c", "output": FACT},
            ],
            "output": RESPONSE_ITEMS,
        }
    ],
    "responses instructions": [{"instructions": FACT, "input": ASKED, "output": RESPONSE_ITEMS}],
    "responses file search": [
        {
            "request": {"model": "m", "input": ASKED},
            "response": {
                "model": "m",
                "text": {"format": {"type": "text"}},
                "output": [
                    {"type": "file_search_call", "results": [{"text": FACT, "score": 0.9}]},
                    *RESPONSE_ITEMS,
                ],
            },
        }
    ],
    "anthropic tools": [{"messages": [*ANTHROPIC_TOOLS, ANTHROPIC_REPLY]}],
    "anthropic system": [{"system": text(FACT), "messages": [USER], "response": ANTHROPIC_REPLY}],
    "anthropic document": [
        {
            "messages": [
                {
                    "role": "user",
                    "content": [
                        {"type": "document", "source": {"type": "text", "data": FACT}},
                        *text(ASKED),
                    ],
                },
                {"role": "assistant", "content": [{"type": "thinking"}, *text(SAID)]},
            ]
        }
    ],
    "anthropic batch": [
        {
            "custom_id": "a",
            "params": {"model": "m", "system": FACT, "messages": [USER]},
            "result": {"type": "succeeded", "message": ANTHROPIC_REPLY},
        }
    ],
    "span": [{"context": {"trace_id": "t", "span_id": "s"}, "attributes": SPAN_MESSAGES}],
    "span without attributes": [SPAN_MESSAGES],
    "span instructions": [
        {
            "attributes": {
                "gen_ai.system": "openai",
                "gen_ai.system_instructions": [{"type": "text", "content": FACT}],
                "gen_ai.input.messages": [parts("user", content=ASKED)],
                "gen_ai.output.messages": [parts("assistant", content=SAID)],
            }
        }
    ],
    "span indexed": [
        {
            "attributes": {
                "gen_ai.prompt.10.content": ASKED,
                "gen_ai.prompt.2.role": "system",
                "gen_ai.prompt.2.content": FACT,
                "gen_ai.completion.0.content": SAID,
            }
        }
    ],
    "span events": [
        {
            "attributes": {"gen_ai.operation.name": "chat"},
            "events": [
                {"name": "gen_ai.system.message", "attributes": {"content": FACT}},
                {"name": "gen_ai.user.message", "attributes": {"content": ASKED}},
                {"name": "gen_ai.choice", "attributes": {"message": json.dumps(REPLY)}},
            ],
        }
    ],
    "otlp": [otlp(SPAN_MESSAGES)],
    "otlp trace": [otlp(RETRIEVER | {"retrieval.documents.0.document.content": FACT}, CHAIN)],
    "openinference": [
        {
            "attributes": {
                "openinference.span.kind": "LLM",
                "llm.input_messages.0.message.role": "system",
                "llm.input_messages.0.message.contents.0.message_content.type": "text",
                "llm.input_messages.0.message.contents.0.message_content.text": FACT,
                "llm.input_messages.1.message.role": "user",
                "llm.input_messages.1.message.content": ASKED,
                "llm.output_messages.0.message.role": "assistant",
                "llm.output_messages.0.message.content": SAID,
                "output.value": json.dumps(COMPLETION),
            }
        }
    ],
    "phoenix trace": [
        {"context.trace_id": trace, "span_kind": kind}
        | {f"attributes.{key}": value for key, value in attributes.items()}
        for trace, kind, attributes in [
            ("other", "TOOL", {"output.value": SAID}),
            ("t", "RETRIEVER", {"retrieval.documents": [{"document.content": FACT}]}),
            ("t", "CHAIN", {"input.value": json.dumps({"query": ASKED}), "output.value": SAID}),
        ]
    ],
    "langsmith model": [
        {
            "run_type": "llm",
            "inputs": {
                "messages": [
                    [
                        serialised("HumanMessage", content=ASKED),
                        serialised("ToolMessage", content=FACT),
                    ]
                ]
            },
            "outputs": {
                "generations": [[{"text": SAID, "message": serialised("AIMessage", content=SAID)}]]
            },
        }
    ],
    "langsmith chain": [
        {"inputs": {"query": ASKED}, "outputs": {"result": SAID, "source_documents": [DOCUMENT]}}
    ],
    "langsmith tree": [
        {
            "inputs": {"input": ASKED},
            "outputs": {"output": SAID},
            "child_runs": [
                {"run_type": "retriever", "inputs": {}, "outputs": {"documents": [DOCUMENT]}}
            ],
        }
    ],
    "langgraph": [
        {
            "inputs": {"messages": [["user", ASKED]]},
            "outputs": {
                "messages": [
                    {"type": kind, "data": {"content": content}}
                    for kind, content in [("human", ASKED), ("tool", FACT), ("ai", SAID)]
                ]
            },
        }
    ],
    "langfuse generation": [
        {"type": "GENERATION", "input": json.dumps(TOOL_CHAT), "output": json.dumps(REPLY)}
    ],
    "langfuse trace": [
        {
            "trace": {"input": {"args": [ASKED], "kwargs": {}}, "output": SAID},
            "observations": [
                {"type": "GENERATION", "input": [SYSTEM, USER], "output": REPLY},
                {"type": "GENERATION", "input": [USER, REPLY, USER], "output": "Approved."},
            ],
        }
    ],
    "langsmith table": [{"inputs.question": ASKED, "outputs.answer": SAID, "outputs.docs": [FACT]}],
    "langfuse retrieval": [
        {"traceId": "t", "type": "SPAN", "name": "search", "input": ASKED, "output": [DOCUMENT]},
        {"traceId": "t", "type": "GENERATION", "input": ASKED, "output": SAID},
    ],
    "langfuse encoded twice": [
        {"input": json.dumps(json.dumps(TOOL_CHAT)), "output": json.dumps(json.dumps(REPLY))}
    ],
    "phoenix answers": [
        {"context.span_id": "s", "input": ASKED, "output": SAID, "reference": FACT}
    ],
    "span of an agent": [
        {
            "gen_ai.input.messages": [parts("user", content=ASKED)],
            "gen_ai.output.messages": [
                parts("assistant", content="Let me look."),
                parts("user", type="tool_call_response", response=FACT),
                parts("assistant", content=SAID),
            ],
        }
    ],
    "span with parts as text": [
        {f"gen_ai.prompt.{n}.role": turn["role"] for n, turn in enumerate(ANTHROPIC_TOOLS)}
        | {f"gen_ai.prompt.{n}.content": json.dumps(ANTHROPIC_TOOLS[n]["content"]) for n in (1, 2)}
        | {"gen_ai.prompt.0.content": ASKED, "gen_ai.completion.0.content": SAID}
    ],
    "anthropic citations": [
        {
            "messages": [USER],
            "role": "assistant",
            "stop_reason": "end_turn",
            "content": [
                *text("I will search."),
                {"type": "web_search_tool_result", "content": []},
                *text(SAID[:9]),
                {"type": "text", "text": SAID[9:], "citations": [{"cited_text": FACT}]},
            ],
        }
    ],
    "bedrock": [
        {
            "messages": [
                USER,
                {"role": "assistant", "content": [{"toolUse": {"name": "hours"}}]},
                {"role": "user", "content": [{"toolResult": {"content": [{"text": FACT}]}}]},
                REPLY,
            ]
        }
    ],
    "gemini": [
        {
            "request": {"systemInstruction": {"parts": [{"text": FACT}]}, "contents": [USER]},
            "response": {
                "candidates": [
                    {
                        "content": {
                            "role": "model",
                            "parts": [{"text": "Hm.", "thought": True}, {"text": SAID}],
                        },
                        "finishReason": "STOP",
                    }
                ]
            },
        }
    ],
    "ragas": [{"user_input": ASKED, "response": SAID, "retrieved_contexts": [FACT]}],
    "deepeval tools": [
        {"input": ASKED, "actualOutput": SAID, "toolsCalled": [{"name": "t", "output": FACT}]}
    ],
    "deepeval turns": [{"turns": [USER, REPLY | {"retrieval_context": [FACT]}]}],
}
