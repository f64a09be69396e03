--- The user moves the trails and their logic to a view model.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.find_action('Extract view model to `TrailListViewModel`')()
end
