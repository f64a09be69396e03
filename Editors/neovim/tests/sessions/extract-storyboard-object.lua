--- The user moves a button's action to an object of the scene, which changes the storyboard too.
---@param editor carve.Editor
return function(editor)
  editor.open_class('TrailDetailViewController')
  editor.find_action('Extract interactor')()
end
