--- The user sees the warning, picks "Extract data source" and saves.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  assert(editor.diagnostic('data-source-in-controller'), 'the data source is not reported')

  editor.find_action('Extract data source')()
  assert(#editor.errors == 0, table.concat(editor.errors, '\n'))
  editor.wait_for('the finding to go', function() return editor.diagnostic('data-source-in-controller') == nil end)
  vim.cmd('silent wall')
end
