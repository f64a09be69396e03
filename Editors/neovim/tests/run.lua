--- Plays one session in the current folder: nvim -l run.lua SESSION.lua RECORDING
local session, recording = arg[1], arg[2]
local folder = vim.fs.dirname(arg[0])
local editor = dofile(folder .. '/editor.lua') ---@type carve.Editor

---@param message string
---@param level integer?
---@diagnostic disable-next-line: duplicate-set-field
vim.notify = function(message, level)
  if level == vim.log.levels.ERROR then table.insert(editor.errors, message) end
end

dofile(folder .. '/../setup.lua')
local exit_code ---@type integer?
vim.lsp.config('carve', {
  cmd = vim.list_extend(vim.deepcopy(vim.lsp.config.carve.cmd), { '--record', recording }),
  on_exit = function(code) exit_code = code end,
})

dofile(session)(editor)
assert(#editor.errors == 0, table.concat(editor.errors, '\n'))
assert(#vim.lsp.get_clients({ name = 'carve' }) == 1, 'the buffers do not share one server')

editor.client():stop()
editor.wait_for('carve to exit', function() return exit_code ~= nil end)
assert(exit_code == 0, 'carve exited with ' .. exit_code)
