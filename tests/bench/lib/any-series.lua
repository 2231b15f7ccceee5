-- For wrk: puts an id between the two arguments, drawn at random, in place of the path's {id}.
local first, last

function init(arguments)
  first, last = tonumber(arguments[1]), tonumber(arguments[2])
end

function request()
  return wrk.format(nil, (wrk.path:gsub("{id}", math.random(first, last))))
end
