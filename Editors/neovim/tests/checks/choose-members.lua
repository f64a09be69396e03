--- The user starts from a section, sees why one member cannot move, and extracts two others instead.
---@param editor carve.Editor
return function(editor)
  vim.opt.runtimepath:append(editor.plugin)
  editor.enable()
  editor.open_controller()
  editor.go_to([[MARK: - \zsFormatting]])

  ---@param text string
  local function see(text)
    editor.wait_for(text, function()
      return vim.bo.filetype == 'carve-members' and vim.fn.search([[\V]] .. text, 'cw') > 0
    end)
  end

  ---@param row string The start of a row.
  ---@param becomes string
  local function toggle(row, becomes)
    see(row)
    vim.api.nvim_feedkeys(' ', 'x', false)
    see(becomes)
  end

  local controller = vim.api.nvim_get_current_buf()
  local tick = vim.b.changedtick
  editor.find_action('Extract the section')()
  toggle('[ ] viewDidLoad()', 'cannot move: it is an override')
  vim.api.nvim_feedkeys(vim.keycode('<CR>'), 'x', false)
  toggle('[x] viewDidLoad()', '[ ] viewDidLoad()')
  toggle('[ ] showBanner(_:)', '[x] showBanner(_:)')
  toggle('[ ] bannerLabel', '[x] bannerLabel')
  for _, name in ipairs({ 'distanceText', 'walkingTime', 'color' }) do
    toggle('[x] ' .. name, '[ ] ' .. name)
  end
  editor.names = { 'TrailBanner' }
  vim.api.nvim_feedkeys(vim.keycode('<CR>'), 'x', false)
  editor.wait_for('the edit', function()
    editor.accept_preview()
    return vim.b[controller].changedtick ~= tick
  end)
  assert(editor.has_files_of('refactorings/extract-class.diff'))
end
