"""Messages, API calls, streams and tool calls, in the spelling of any provider."""
