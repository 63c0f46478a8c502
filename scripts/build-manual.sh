#!/usr/bin/env bash
# build-manual.sh BINARY FOLDER: the README, docs/, each plugin's page and the API reference as a static site that loads nothing from elsewhere.
# A broken link fails it.
source "$(dirname "$0")/lib.sh"

MERMAID=11.12.0
binary=${1:?usage: build-manual.sh BINARY FOLDER}
mkdir -p "${2:?usage: build-manual.sh BINARY FOLDER}"
site=$(cd "$2" && pwd)
work=$(mktemp -d)
pages=$work/pages
trap '[ -z "${hub:-}" ] || { kill "$hub"; wait "$hub"; }; rm -rf "$work"' EXIT

mkdir -p "$pages"/api/{merchant,admin}
cp -R "$ROOT/README.md" "$ROOT/CHANGELOG.md" "$ROOT/docs" "$pages"
for page in "$ROOT"/plugins/*/README.md; do
    folder=$pages/plugins/$(basename "$(dirname "$page")")
    mkdir -p "$folder" && cp "$page" "$folder"
done
cat >"$pages/docs/api-reference.md" <<'PAGE'
# API reference

A running hub serves these pages at `/docs`, each on its own port.

- [The merchant API](../api/merchant/index.html)
- [The admin API](../api/admin/index.html)
PAGE

"$binary" dev --data-dir "$work/hub" --port 0 --admin-port 0 --management-port 0 --log-level error >/dev/null &
hub=$!
until [ -e "$work/hub/dev.json" ]; do kill -0 "$hub" && sleep 0.2 || die "the hub did not start"; done
for api in merchant:api_url admin:admin_url; do
    url=$(python -c 'import json, sys; print(json.load(sys.stdin)[sys.argv[1]])' "${api#*:}" <"$work/hub/dev.json")
    folder=$pages/api/${api%:*}
    curl --fail --silent --show-error "$url/docs" --output "$folder/index.html" "$url/openapi.json" --output "$folder/openapi.json"
done

if [ ! -e "$CACHE/mermaid-$MERMAID.tgz" ]; then
    need npm "have npm" npm node
    npm pack --silent --pack-destination "$CACHE" "mermaid@$MERMAID" >/dev/null
fi
{
    tar -xzOf "$CACHE/mermaid-$MERMAID.tgz" package/dist/mermaid.min.js
    echo ';mermaid.run({ nodes: document.querySelectorAll("code.language-mermaid") });'
} >"$pages/diagrams.js"

echo '.wy-nav-content { max-width: 64rem } .rst-content table.docutils td { white-space: normal }' >"$pages/wide.css"
cat >"$work/mkdocs.yml" <<CONFIG
site_name: ApiPay
docs_dir: pages
use_directory_urls: false
theme: {name: readthedocs, highlightjs: false}
extra_css: [wide.css]
extra_javascript: [diagrams.js]
hooks: ["$ROOT/scripts/manual/links.py", "$ROOT/scripts/manual/navigation.py"]
validation: {absolute_links: warn, unrecognized_links: warn, anchors: warn}
CONFIG
mkdocs build --strict --config-file "$work/mkdocs.yml" --site-dir "$site"
echo "$site/index.html"
