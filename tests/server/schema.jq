# Holds a reply against the part of JSON Schema that openapi.json uses. Undescribed keys fail too.
def fits($api; $given):
  ($given | if .["$ref"] then $api.components.schemas[.["$ref"] | split("/")[-1]] else . end) as $s
  | . as $value
  | ([type, (numbers | select(. == floor) | "integer")] | any(IN([$s.type] | flatten[])))
  and ($s.enum == null or IN($s.enum[]))
  and if type == "array" then length > 0 and all(fits($api; $s.items)) or $s.items.enum and . == []
      elif type == "object" and $s.properties then
        $s.required - keys == [] and keys - ($s.properties | keys) == []
        and all(keys[]; . as $key | $value[$key] | fits($api; $s.properties[$key]))
      else true end;
