--- Plays one script in the current folder: nvim -l run.lua SCRIPT.lua RECORDING
local script, recording = arg[1], arg[2]
local folder = vim.fs.dirname(arg[0])
local editor = dofile(folder .. '/editor.lua') ---@type carve.Editor
editor.plugin = vim.fs.dirname(folder)

---@param message string
---@param level integer?
---@diagnostic disable-next-line: duplicate-set-field
vim.notify = function(message, level)
  table.insert((level or 0) >= vim.log.levels.WARN and editor.errors or editor.messages, message)
end

---@diagnostic disable-next-line: duplicate-set-field
vim.ui.input = function(question, on_answer)
  table.insert(editor.questions, question)
  on_answer(table.remove(editor.names, 1) or question.default)
end

-- A check sets carve up for itself.
local is_session = vim.endswith(vim.fs.dirname(script), 'sessions')
if is_session then
  vim.opt.runtimepath:append(editor.plugin)
  editor.enable(recording)
end

dofile(script)(editor)
assert(#editor.errors == 0, table.concat(editor.errors, '\n'))

if is_session then
  assert(#vim.lsp.get_clients({ name = 'carve' }) == 1, 'the buffers do not share one server')
  editor.client():stop()
  editor.wait_for('carve to exit', function() return editor.exit_code ~= nil end)
  assert(editor.exit_code == 0, 'carve exited with ' .. editor.exit_code)
end
