# expect WHAT EXPECTED COMMAND...: the command must succeed and print exactly this, and no warning.
expect() {
  local what=$1 expected=$2 printed
  shift 2
  if printed=$("$@" 2>&1) && [[ $printed == "$expected" ]]; then
    echo "ok: $what"
  else
    printf 'FAILED: %s\nexpected:\n%s\nbut got:\n%s\n' "$what" "$expected" "$printed" >&2
    exit 1
  fi
}

# first_block LANGUAGE: the first such block of code in the README.
first_block() {
  awk -v fence='```'"$1" '$0 == fence { inside = 1; next } inside && /^```/ { exit } inside' README.md
}

project_version() { awk -F '[<>]' '$2 == "version" { print $3; exit }' pom.xml; }
