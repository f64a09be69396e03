--- The user sees the warning, picks "Extract data source", and names the type at the third try. carve saves the files.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  assert(editor.diagnostic('data-source-in-controller'), 'the data source is not reported')

  editor.names = { 'Trail rows', 'TrailStore', 'TrailRows' }
  editor.find_action('Extract data source')()
  assert(editor.questions[1].default == 'TrailListDataSource', 'the suggestion is not filled in')
  assert(editor.questions[2].prompt:find('is not a name', 1, true), editor.questions[2].prompt)
  assert(editor.questions[3].prompt:find('`TrailStore` is taken', 1, true), editor.questions[3].prompt)
  editor.wait_for('the finding to go', function() return editor.diagnostic('data-source-in-controller') == nil end)
end
