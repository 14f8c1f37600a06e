# Compiles the standard packages that are named, the nodes and the driver, and lists them in `importcfg`.
set -e
driver=$(dirname "$0")
go telemetry off
ln -s "$(go env GOTOOLDIR)" tools
go list -export -deps -f '{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}' "$@" >importcfg
tools/compile -p leetcode -importcfg importcfg -pack -o leetcode.a "$driver/leetcode.go"
echo "packagefile leetcode=$PWD/leetcode.a" >>importcfg
tools/compile -p driver -importcfg importcfg -pack -o driver.a "$driver/calls.go" "$driver/json.go" "$driver/nodes.go"
echo "packagefile driver=$PWD/driver.a" >>importcfg
