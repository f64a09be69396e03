--- The user makes steps of the launch.
---@param editor carve.Editor
return function(editor)
  editor.open_class('AppDelegate')
  editor.find_action('Extract startup steps')()
end
