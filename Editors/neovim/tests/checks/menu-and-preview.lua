--- The user reads the menu, gives up at a diff, cancels a slimming, and then takes a step.
---@param editor carve.Editor
return function(editor)
  vim.opt.runtimepath:append(editor.plugin)
  editor.enable()
  editor.open_controller()
  local controller, tick = vim.api.nvim_get_current_buf(), vim.b.changedtick

  ---@param title string
  local function pick(title)
    local entries, choose = editor.menu(vim.lsp.buf.code_action)
    choose(assert(vim.iter(entries):find(function(entry) return entry.action.title:find(title) ~= nil end)))
  end

  local entries, choose = editor.menu(vim.lsp.buf.code_action)
  assert(vim.startswith(entries[1].action.title, 'Slim'), entries[1].action.title)
  assert(entries[2].action.title:find('%(−%d+ lines%)$'), entries[2].action.title)
  local others, _, format = editor.menu(function() choose(entries[#entries]) end)
  assert(vim.iter(others):any(function(entry) return format(entry):find(': refused: .+%.$') ~= nil end))

  pick('^Extract data source')
  editor.wait_for('the diff', function() return vim.bo.filetype == 'diff' end)
  assert(vim.fn.search('^+final class TrailListDataSource', 'cw') > 0, 'the diff lacks the new file')
  assert(vim.fn.search('^-.*numberOfRowsInSection', 'cw') > 0, 'the diff lacks what leaves')
  vim.api.nvim_feedkeys('q', 'x', false)

  -- The key has to come after the request and before its answer.
  local action = require('carve.action')
  local apply = action.apply
  ---@diagnostic disable-next-line: duplicate-set-field
  action.apply = function(...)
    action.apply = apply
    apply(...)
    vim.api.nvim_feedkeys(vim.keycode('<Esc>'), 'tx', false)
  end
  pick('^Slim')
  editor.wait_for('the message', function()
    return editor.messages[#editor.messages] == 'carve: cancelled, so nothing was changed.'
  end)
  assert(vim.b[controller].changedtick == tick and vim.fn.filereadable('Trails/TrailListDataSource.swift') == 0)

  editor.find_action('Extract data source')()
  assert(editor.messages[#editor.messages]:find('It changed 4 files'), editor.messages[#editor.messages])
  assert(editor.has_files_of('refactorings/extract-data-source.diff'))
end
