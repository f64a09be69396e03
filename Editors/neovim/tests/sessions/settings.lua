--- The user raises the threshold in the editor's settings, and the warning goes.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()

  local settings = { carve = { thresholds = { ['massive-controller'] = 1000 } } }
  editor.client():notify('workspace/didChangeConfiguration', { settings = settings })
  editor.wait_for('the warning to go', function() return editor.diagnostic('massive-controller') == nil end)
  local finding = assert(editor.diagnostic('data-source-in-controller'), 'the data source is not reported')
  assert(finding.severity == vim.diagnostic.severity.HINT, 'in a small controller, a data source is only a hint')
end
