--- The user registers a controller that is made in code.
---@param editor carve.Editor
return function(editor)
  editor.open_class('RegionViewController', 'TrailDetailViewController')
  editor.find_action('Move the construction')()
end
