--- The user gives the tips a controller of their own.
---@param editor carve.Editor
return function(editor)
  editor.open_class('RegionViewController', 'TrailDetailViewController')
  editor.find_action('Extract child controller')()
end
