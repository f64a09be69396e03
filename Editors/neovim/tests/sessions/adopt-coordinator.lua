--- The user starts the app from a coordinator. The storyboard and the build settings follow.
---@param editor carve.Editor
return function(editor)
  editor.open_class('AppDelegate')
  editor.find_action('Move the launch')()
end
