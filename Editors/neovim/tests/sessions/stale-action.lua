--- The text changes while the menu is open, so the action is refused and no file changes.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  local pick = editor.find_action('Extract data source')

  vim.api.nvim_buf_set_lines(0, -1, -1, true, { '// Typed while the menu was open.' })
  editor.wait_for_diagnostics()
  pick()
  local refusal = table.remove(editor.errors) or 'the action was applied'
  assert(refusal:find('has changed since this action was offered', 1, true), refusal)
end
