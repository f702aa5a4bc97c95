"""Names in code that need no source: the shell's, the languages' and placeholders."""

import builtins
import io
import keyword
import sys

import regex


def _names(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


SHELL = _names(
    """alias apt apt-get awk bash brew cat cd chmod chown conda cp crontab curl cut date df diff dnf
    do done du echo env exit export fi find grep gzip head jq kill less ln ls make man mkdir mv nano
    node nohup ping pip pip3 pipx printf ps pwd python python3 rm scp sed set sh sleep sort source
    ssh sudo tail tar tee test then time top touch tr uniq unset unzip uv vi vim watch wc wget which
    xargs yum zip zsh stdin stdout stderr localhost PATH HOME"""
)
# Documents use these in passing, so one example does not make them documented.
TOOLS = _names("cargo docker git go helm journalctl kubectl npm npx pnpm pytest systemctl yarn")
MODULES = sys.stdlib_module_names | _names(
    """Array Date JSON Math Object Promise String System axios console context df document err
    errors fmt fs log logger np numpy pandas path pd process requests self strings this window"""
)
LANGUAGE = frozenset(
    name for owner in (builtins, str, list, dict, set, io.TextIOWrapper) for name in dir(owner)
) | _names(
    f"""{" ".join(keyword.kwlist)} true false null nil undefined NaN const let var function new
    catch then throw require string number boolean integer array forEach push length includes
    toString unwrap expect main Error Promise GET POST PUT PATCH DELETE SELECT WHERE JOIN NULL
    Ctrl Cmd Alt Shift Enter Esc Tab json yaml csv FROM ORDER GROUP LIMIT ASC DESC COUNT SUM AVG
    INSERT UPDATE DISTINCT"""
)
CONVENTIONS = _names(
    """.bash_profile .bashrc .env .gitignore .profile .venv .zshrc __init__.py node_modules
    package.json pyproject.toml requirements.txt 0.0.0.0 127.0.0.1 Content-Type application/json
    knowledge_base snake_case x86_64 Cargo.toml Dockerfile Gemfile Makefile composer.json
    docker-compose.yml go.mod pom.xml tsconfig.json"""
)
PLACEHOLDER = regex.compile(
    r"(?i)(?<![a-z])(?:your|my(?![a-z])|(?-i:my[A-Z])|example|sample|foo\b|bar\b|xxx|path/to|yyyy)"
    r"|[<{$*…]|\.\.\."
)
