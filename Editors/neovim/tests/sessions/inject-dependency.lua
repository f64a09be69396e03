--- The user lets a test supply the store.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.find_action('Inject `TrailStore.shared`')()
end
